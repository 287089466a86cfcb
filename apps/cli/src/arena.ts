import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import {
  check,
  countTeams,
  type Game,
  levelOf,
  ownTeams,
  presetsDecks,
  seatRangeOf,
  seatsInWords,
  takesSeats,
} from '#match';
import { bringDecks } from './arena/brought-decks.js';
import { isProgram } from './arena/contestant.js';
import { decksOf, reportOf } from './arena/report.js';
import { explainFault, type GameFlags, loadGame } from './own-games.js';
import { lineupsOf } from './arena/lineup.js';
import { Rotation } from './arena/rotation.js';
import { playUntilDecided, type Recorder, Schedule } from './arena/schedule.js';
import { SequentialTest } from './arena/sequential-test.js';
import type { BotTerms } from './arena/turn.js';
import { UserError } from './failure.js';
import { chooseOptions } from './play/game-options.js';
import { startProgress } from './progress.js';
import { reportLines } from './views/arena-report.js';

export interface ArenaFlags extends GameFlags, BotTerms {
  readonly seats?: number;
  readonly matches?: number;
  readonly untilDecided?: boolean;
  readonly seed?: string;
  readonly deck?: readonly string[];
  readonly option?: readonly string[];
  readonly save?: string;
  readonly json?: boolean;
}

/** What a shell reports for a program that Ctrl-C ended. */
const INTERRUPTED = 130;
const USUAL_MATCHES = 100;
const MOST_UNTIL_DECIDED = 10_000;

export async function arena(name: string, names: string[], flags: ArenaFlags): Promise<void> {
  const source = { name, game: flags.game };
  const game = await loadGame(source);
  const rotation = new Rotation(teamsFor(game, names.length, flags.seats), names.length);
  const matches = matchesFor(rotation, flags);
  const { save, untilDecided = false, seed = randomBytes(4).toString('hex') } = flags;
  if (seed.length > 900) throw new UserError('--seed must be at most 900 characters.');
  if (untilDecided && names.length !== 2)
    throw new UserError(`--until-decided compares two contestants, not ${names.length}.`);
  if (untilDecided && rotation.areAllPartners)
    throw new UserError(
      `--until-decided cannot compare partners: in ${game.id} these two win or lose together.`,
    );
  const options = await optionsFor(game, flags).catch((error: unknown) =>
    explainFault(error, [game]),
  );
  for (const contestant of names) requireContestant(game, contestant);
  const decks = game.decks && (await bringDecks(game.decks, flags.deck ?? [], names.length));
  const entrants = names.map((name, place) => ({ name, place, deck: decks?.[place] }));

  const lineups = lineupsOf(entrants, rotation, { seed, folder: save });
  const { moveSeconds, startSeconds, retries, keepRunning } = flags;
  const schedule = new Schedule(lineups, {
    source,
    options,
    moveSeconds,
    startSeconds,
    retries,
    keepRunning,
    matches,
    keepLog: save !== undefined,
    needsWholeDeals: untilDecided,
  });
  const test = untilDecided ? new SequentialTest() : undefined;
  let bar: ReturnType<typeof startProgress> | undefined;
  const playAll = async (): Promise<'finished'> => {
    await schedule.admit();
    if (save !== undefined) await requireEmptyFolder(save);
    bar = startProgress(matches * lineups.length, test ? 'matches at most' : 'matches');
    const record: Recorder = (lineup, match, result) => {
      lineup.record(match, result);
      bar?.increment();
    };
    await (test ? playUntilDecided(schedule, test, record) : schedule.run(record));
    return 'finished';
  };

  try {
    const ending = await Promise.race([ctrlC(), playAll()]).finally(() => bar?.stop());
    const interrupted = ending === 'interrupted';
    const report = reportOf({
      game,
      options,
      seed,
      entrants,
      rotation,
      lineups,
      test,
      interrupted,
      roundedUp:
        flags.matches !== undefined && flags.matches < matches
          ? { from: flags.matches, to: matches }
          : undefined,
    });
    console.log(flags.json ? JSON.stringify(report) : reportLines(report, game).join('\n'));
    if (interrupted) process.exitCode = INTERRUPTED;
  } finally {
    // A bot that is stuck in a system call can hold up the end. Ctrl-C then has to kill.
    process.removeAllListeners('SIGINT');
    await schedule.close();
  }
}

/** For each line-up. Only two seats that play each other may stop in the middle of a deal. */
function matchesFor({ legs, seats, isDuel }: Rotation, flags: ArenaFlags): number {
  const most = MOST_UNTIL_DECIDED - (MOST_UNTIL_DECIDED % legs.length);
  const { matches = flags.untilDecided ? most : USUAL_MATCHES } = flags;
  return isDuel && seats === 2 ? matches : Math.ceil(matches / legs.length) * legs.length;
}

/** A team number for each seat. By default, a match has the fewest seats that make a contest. */
function teamsFor(game: Game, contestants: number, seats: number | undefined): readonly number[] {
  if (seats !== undefined && !takesSeats(game, seats))
    throw new UserError(`--seats cannot be ${seats}: ${game.id} has ${seatsInWords(game)}.`);
  const teamsOf = (count: number): readonly number[] => {
    try {
      return game.teams?.(count) ?? ownTeams(count);
    } catch (error) {
      return explainFault(error, [game]);
    }
  };
  const { min, max } = seats === undefined ? seatRangeOf(game) : { min: seats, max: seats };
  for (let count = min; contestants > 1 && count <= max; count++)
    if (countTeams(teamsOf(count)) > 1) return teamsOf(count);
  if (countTeams(teamsOf(min)) > 1)
    throw new UserError(`In ${game.id} a contestant needs an opponent. Name one, such as basic.`);
  return teamsOf(min);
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
