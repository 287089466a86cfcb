import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { otherSeat } from '#match';
import type { Bout, BoutResult } from './bout.js';

const LOAD_MS = 60_000;

/** Runs bouts in worker threads, and rules against a bot that hangs or takes its thread down. */
export class Referee {
  readonly threads: number = availableParallelism();
  private readonly pool = new Piscina<object, BoutResult>({
    filename: new URL('bout.worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: this.threads,
    idleTimeout: 60_000,
  });

  constructor(private readonly moveSeconds: number) {
    // A worker's death also fails its bout, which is where it is dealt with.
    this.pool.on('error', () => undefined);
  }

  async load(game: string, name: string): Promise<void> {
    await this.pool.run({ game, name }, { name: 'load', signal: AbortSignal.timeout(LOAD_MS) });
  }

  async run(bout: Omit<Bout, 'pulse'>): Promise<BoutResult> {
    const pulse = new Int32Array(new SharedArrayBuffer(8));
    const stuck = new AbortController();
    let seen = { moves: 0, at: Date.now() };
    const watch = setInterval(() => {
      const moves = Atomics.load(pulse, 0);
      const limitMs = moves === 0 ? LOAD_MS : this.moveSeconds * 1000;
      if (moves !== seen.moves) seen = { moves, at: Date.now() };
      else if (Date.now() - seen.at > limitMs) stuck.abort();
    }, 250);
    try {
      return await this.pool.run({ ...bout, pulse }, { signal: stuck.signal });
    } catch (error) {
      if (pulse[0] === 0) throw error;
      const seat = pulse[1] === 0 ? 0 : 1;
      const reason = stuck.signal.aborted
        ? `took more than ${this.moveSeconds} s over a move`
        : `crashed: ${String(error).slice(0, 200)}`;
      return {
        winner: otherSeat(seat),
        forfeit: { seat, reason },
        moves: [0, 0],
        thinkingMs: [0, 0],
        file: null,
      };
    } finally {
      clearInterval(watch);
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
