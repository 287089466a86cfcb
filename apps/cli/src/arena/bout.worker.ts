import { randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import { gameNamed } from '#games';
import {
  check,
  create,
  decide,
  exportOf,
  type Game,
  levelOf,
  type Match,
  type Occupant,
  pairOf,
  Refusal,
  type Seat,
  seatsToMove,
  type Step,
  turnOf,
} from '#match';
import type { Bout, BoutResult } from './bout.js';
import { author, type Contestant, loadContestant } from './contestant.js';

// What bots print must not end up in the JSON on stdout.
process.stdout.write = process.stderr.write.bind(process.stderr);

let currentPulse: Int32Array | undefined;
// An error that nothing catches ends this thread. The referee then reads whose it was.
process.on('uncaughtExceptionMonitor', () => {
  const seat = author.getStore();
  if (seat !== undefined) currentPulse?.set([seat], 1);
});

function gameOf({ game: id }: Pick<Bout, 'game'>): Game {
  const game = gameNamed(id);
  if (!game) throw new RangeError(`There is no game "${id}".`);
  return game;
}

/** Throws if a bot cannot be loaded, so that this is said once and not for every match. */
export async function load(task: { game: string; name: string }): Promise<void> {
  await loadContestant(gameOf(task), task.name);
}

/** Plays one match through the same `create` and `decide` as a server does. */
export default async function play(bout: Bout): Promise<BoutResult> {
  const { names, seed, options, pulse } = bout;
  currentPulse = pulse;
  const game = gameOf(bout);
  const contestants = [
    await loadContestant(game, names[0]),
    await loadContestant(game, names[1]),
  ] as const;
  // A bot sits as a player, so that a forfeit can be recorded as a resignation.
  const seats = pairOf((seat): Occupant =>
    levelOf(game, names[seat])
      ? { type: 'computer', level: names[seat] }
      : { type: 'player', id: randomUUID() },
  );
  const plan = {
    seats,
    options,
    seed,
    seedChosen: true,
    invitation: false,
    turnSeconds: 86_400,
    label: names.map((name) => Array.from(name).slice(-90).join('')).join(' against '),
  };
  let step = create(game, { ...plan, id: randomUUID(), visibility: 'private' }, Date.now());
  const log = [...step.events];
  const tally: { moves: [number, number]; thinkingMs: [number, number] } = {
    moves: [0, 0],
    thinkingMs: [0, 0],
  };
  let forfeit: BoutResult['forfeit'] = null;

  for (let [seat] = seatsToMove(step.match); seat !== undefined; [seat] = seatsToMove(step.match)) {
    pulse.set([(pulse[0] ?? 0) + 1, seat]);
    const start = performance.now();
    const answer = await ask(contestants[seat], game, step.match, seat, names[seat]);
    tally.thinkingMs[seat] += performance.now() - start;
    tally.moves[seat]++;

    let next = typeof answer === 'string' ? answer : apply(game, step.match, seat, answer.move);
    if (typeof next === 'string') {
      forfeit = { seat, reason: next };
      const resigned = decide(game, step.match, { type: 'resign', seat }, Date.now());
      if (resigned instanceof Refusal) throw new Error(`${names[seat]} ${next}`);
      next = resigned;
    }
    step = next;
    log.push(...step.events);
  }
  const { progress } = step.match;
  const winner = progress.status === 'finished' ? progress.result.winner : null;
  return { winner, forfeit, ...tally, file: bout.keepLog ? exportOf(step.match, log) : null };
}

async function ask(
  contestant: Contestant,
  game: Game,
  match: Match,
  seat: Seat,
  level: string,
): Promise<{ move: unknown } | string> {
  try {
    const turn = turnOf(game, match, seat, level);
    return { move: turn && (await contestant(turn, match.setup.seed)) };
  } catch (error) {
    const [, place] =
      /\/([^/]+:\d+):\d+\)?$/m.exec(error instanceof Error ? (error.stack ?? '') : '') ?? [];
    return `threw ${String(error).slice(0, 200)}${place ? ` at ${place}` : ''}`;
  }
}

/** The step that a move leads to, or why it is illegal. */
function apply(game: Game, match: Match, seat: Seat, json: unknown): Step | string {
  const checked = check(game.schemas.move, json);
  if ('faults' in checked) {
    return `returned ${inspect(json, { breakLength: Infinity }).slice(0, 100)}, which is no move: ${checked.faults
      .map(({ path, detail }) => `${path.join('.') || 'it'} ${detail}`)
      .join('; ')
      .slice(0, 200)}`;
  }
  const step = decide(game, match, { type: 'move', seat, move: checked.value }, Date.now());
  return step instanceof Refusal
    ? `made an illegal move: ${step.code}, for ${JSON.stringify(checked.value).slice(0, 100)}`
    : step;
}
