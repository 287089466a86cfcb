// A game from a file runs on the thread that answers requests, and its author's code may be slow.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Game, GameFault } from '#match';

/** After this much work a game rests, for half as long as it has worked, while others are served. */
const SLICE_MS = 20;
const LONGEST_REST_MS = 200;

/** One game's share of the thread. */
class Pacer {
  /** Lets one step of all long jobs wait at a time, so that they cannot crowd out a move. */
  readonly longJobs = pLimit(1);
  private workedMs = 0;
  private resting: Promise<void> | undefined;

  async run<T>(work: () => T): Promise<T> {
    while (this.resting) await this.resting;
    const start = performance.now();
    try {
      return work();
    } finally {
      this.workedMs += performance.now() - start;
      if (this.workedMs >= SLICE_MS) this.resting = this.rest();
    }
  }

  private async rest(): Promise<void> {
    await sleep(Math.min(this.workedMs / 2, LONGEST_REST_MS));
    this.workedMs = 0;
    this.resting = undefined;
  }
}

const pacers = new WeakMap<Game, Pacer>();

function pacerOf(game: Game): Pacer {
  const pacer = pacers.get(game) ?? new Pacer();
  pacers.set(game, pacer);
  return pacer;
}

/** Whose work it is. There is no game for a stranded match, and no id for one that is being made. */
interface Subject {
  readonly game: Game | null | undefined;
  readonly matchId?: string;
}

/**
 * Does one piece of work with a game's code, such as a move or a view. A game from a file is paced,
 * so that however many pieces are waiting, they hold up other requests for one at a time.
 */
export function callGame<T>({ game, matchId }: Subject, work: () => T): T | Promise<T> {
  if (game?.file === undefined) return work();
  return pacerOf(game)
    .run(work)
    .catch((error: unknown) => {
      if (error instanceof GameFault) error.matchId = matchId;
      throw error;
    });
}

/** The same, for one of the many steps of a replay, which give way to all else. */
export function callGameInReplay<T>(subject: Subject, work: () => T): T | Promise<T> {
  const { game } = subject;
  return game?.file === undefined ? work() : pacerOf(game).longJobs(() => callGame(subject, work));
}
