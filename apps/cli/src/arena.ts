import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gameNamed, GAMES } from '#games';
import { check, type Game, levelOf, type Pair } from '#match';
import { Referee } from './arena/referee.js';
import { Standings } from './arena/standings.js';
import { UserError } from './failure.js';
import { chooseOptions } from './play/game-options.js';
import { startProgress } from './progress.js';
import { reportLines } from './views/arena-report.js';

export interface ArenaFlags {
  readonly matches: number;
  readonly moveSeconds: number;
  readonly seed?: string;
  readonly deck?: string;
  readonly option?: readonly string[];
  readonly save?: string;
  readonly json?: boolean;
}

export async function arena(gameId: string, names: Pair<string>, flags: ArenaFlags): Promise<void> {
  const game = gameNamed(gameId);
  if (!game)
    throw new UserError(
      `There is no game "${gameId}". Name ${GAMES.map(({ id }) => id).join(' or ')}.`,
    );
  const { matches, save, seed = randomBytes(4).toString('hex') } = flags;
  if (seed.length > 900) throw new UserError('--seed must be at most 900 characters.');
  const options = await optionsFor(game, flags);
  const referee = new Referee(flags.moveSeconds);
  const standings = new Standings();
  try {
    for (const name of names) await admit(referee, game, name);
    if (save !== undefined) await requireEmptyFolder(save);

    const bar = startProgress(matches, 'matches');
    let started = 0;
    const work = async (): Promise<void> => {
      for (let number = ++started; number <= matches; number = ++started) {
        // Each deal is played twice, with the seats swapped, so that luck cancels out.
        const swapped = number % 2 === 0;
        const seated: Pair<string> = swapped ? [names[1], names[0]] : names;
        const deal = `${seed}/${Math.ceil(number / 2)}`;
        const result = await referee.run({
          game: game.id,
          options,
          seed: deal,
          names: seated,
          keepLog: save !== undefined,
        });
        standings.add(number, swapped, result);
        if (save !== undefined && result.file)
          await writeFile(join(save, `${number}.json`), JSON.stringify(result.file));
        bar.increment();
      }
    };
    await Promise.all(Array.from({ length: referee.threads }, work)).finally(() => bar.stop());
  } finally {
    await referee.close();
  }
  const report = { game: game.id, names, seed, ...standings.report() };
  console.log(flags.json ? JSON.stringify(report) : reportLines(report).join('\n'));
}

async function optionsFor(game: Game, { deck, option }: ArenaFlags): Promise<object> {
  const chosen = await chooseOptions({ option, deck, opponentDeck: deck }, game.decks);
  const checked = check(game.schemas.options, chosen.options);
  if ('value' in checked) return checked.value;
  const faults = checked.faults.map(
    ({ path, detail }) => `${chosen.placeOf(path.map(String))} ${detail}.`,
  );
  throw new UserError([...new Set(faults)]);
}

async function admit(referee: Referee, game: Game, name: string): Promise<void> {
  if (levelOf(game, name)) return;
  if (!existsSync(name)) {
    throw new UserError(
      `${name} is neither a file nor a level (${Object.keys(game.levels).join(', ')}).`,
    );
  }
  await referee.load(game.id, name).catch((error: unknown) => {
    throw new UserError(
      `Cannot load ${name}: ${error instanceof Error ? error.message : String(error)}`,
    );
  });
}

async function requireEmptyFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true });
  if ((await readdir(path)).length > 0)
    throw new UserError(`--save needs a new or empty folder, and ${path} is neither.`);
}
