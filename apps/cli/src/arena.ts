import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { check, type Game, levelOf, presetsDecks, whyNoContest } from '#match';
import { bringDecks } from './arena/brought-decks.js';
import { isProgram } from './arena/contestant.js';
import { decksOf, reportOf } from './arena/report.js';
import { explainFault, type GameFlags, loadGame } from './own-games.js';
import { pairingsOf } from './arena/pairing.js';
import { playUntilDecided, type Recorder, Schedule } from './arena/schedule.js';
import { SequentialTest } from './arena/sequential-test.js';
import { UserError } from './failure.js';
import { chooseOptions } from './play/game-options.js';
import { startProgress } from './progress.js';
import { fieldLines, reportLines } from './views/arena-report.js';

export interface ArenaFlags extends GameFlags {
  readonly matches: number;
  readonly moveSeconds: number;
  readonly untilDecided?: boolean;
  readonly seed?: string;
  readonly deck?: readonly string[];
  readonly option?: readonly string[];
  readonly save?: string;
  readonly json?: boolean;
}

/** What a shell reports for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

export async function arena(name: string, names: string[], flags: ArenaFlags): Promise<void> {
  const source = { name, game: flags.game };
  const game = await loadGame(source);
  requireTwoSides(game);
  const { matches, moveSeconds, save, untilDecided, seed = randomBytes(4).toString('hex') } = flags;
  if (seed.length > 900) throw new UserError('--seed must be at most 900 characters.');
  if (untilDecided && names.length > 2)
    throw new UserError(`--until-decided compares two contestants, not ${names.length}.`);
  const options = await optionsFor(game, flags).catch((error: unknown) =>
    explainFault(error, [game]),
  );
  for (const contestant of names) requireContestant(game, contestant);
  const decks = game.decks && (await bringDecks(game.decks, flags.deck ?? [], names.length));
  const entrants = names.map((name, place) => ({ name, place, deck: decks?.[place] }));

  const pairings = pairingsOf(entrants, seed, save);
  const terms = { source, options, moveSeconds, keepLog: save !== undefined };
  const schedule = new Schedule(pairings, terms, matches);
  const test = untilDecided ? new SequentialTest() : undefined;
  let bar: ReturnType<typeof startProgress> | undefined;
  const playAll = async (): Promise<'finished'> => {
    await schedule.admit();
    if (save !== undefined) await requireEmptyFolder(save);
    bar = startProgress(matches * pairings.length, test ? 'matches at most' : 'matches');
    const record: Recorder = (pairing, match, result) => {
      pairing.record(match, result);
      bar?.increment();
    };
    await (test ? playUntilDecided(schedule, test, record) : schedule.run(record));
    return 'finished';
  };

  try {
    const ending = await Promise.race([ctrlC(), playAll()]).finally(() => bar?.stop());
    const interrupted = ending === 'interrupted';
    const report = reportOf({ game, options, seed, entrants, pairings, test, interrupted });
    const lines = 'pairs' in report ? fieldLines(report) : reportLines(report);
    console.log(flags.json ? JSON.stringify(report) : lines.join('\n'));
    if (interrupted) process.exitCode = INTERRUPTED;
  } finally {
    // A bot that is stuck in a system call can hold up the end. Ctrl-C then has to kill.
    process.removeAllListeners('SIGINT');
    await schedule.close();
  }
}

function requireTwoSides(game: Game): void {
  let why: string | null;
  try {
    why = whyNoContest(game, 2);
  } catch (error) {
    explainFault(error, [game]);
  }
  if (why !== null)
    throw new UserError(`The arena sets two seats against each other, but ${game.id} ${why}.`);
}

function ctrlC(): Promise<'interrupted'> {
  // Not `once`: npm passes the signal on, so one key press can arrive twice.
  return new Promise((resolve) => process.on('SIGINT', () => resolve('interrupted')));
}

async function optionsFor(game: Game, flags: ArenaFlags): Promise<object> {
  const { option } = flags;
  const deck = game.decks ? undefined : flags.deck?.at(-1);
  const chosen = await chooseOptions({ option, deck, opponentDeck: deck }, decksOf(game));
  if (presetsDecks(game, chosen.options))
    throw new UserError(`In ${game.id}, give each contestant's deck with --deck.`);
  const checked = check(game.schemas.options, chosen.options);
  if ('value' in checked) return game.optionsAsMeant?.(checked.value) ?? checked.value;
  const faults = checked.faults.map(
    ({ path, detail }) => `${chosen.placeOf(path.map(String))} ${detail}.`,
  );
  throw new UserError([...new Set(faults)]);
}

function requireContestant(game: Game, name: string): void {
  if (levelOf(game, name) || isProgram(name) || existsSync(name)) return;
  throw new UserError(
    `${name} is neither a file nor a level (${Object.keys(game.levels).join(', ')}).`,
  );
}

async function requireEmptyFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true });
  if ((await readdir(path)).length > 0)
    throw new UserError(`--save needs a new or empty folder, and ${path} is neither.`);
}
