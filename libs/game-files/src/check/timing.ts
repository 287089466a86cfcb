// The check's two clocks: one times calls in the game's thread, and one watches from outside it.
import { BrokenRule, Mistake, MOST_CALL_MS } from '#own-game';
import { PULSE } from './messages.js';

// Taken before the traps are set, which would blame the game for the check's own look at the clock.
const now = performance.now.bind(performance);

/** Reading the processor's time is slow, so a reading serves for so long. */
const READING_LASTS_MS = 10;
/** A call that is late with less work than this was asleep, or the machine stood still. */
const IDLE_MS = 30;

function workDone(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Holds a game to the server's time limit. It counts work, so a busy machine fails no game. */
export class Stopwatch {
  private reading = { at: now(), work: workDone() };
  /** The milliseconds that each member has worked in the move that is being timed. */
  private shares = new Map<string, number>();

  /** Throws a `Mistake` if one call takes too long. */
  call<T>(member: string, call: () => T): T {
    const { value, took, worked } = this.measure(call);
    this.shares.set(member, (this.shares.get(member) ?? 0) + worked);
    if (worked > MOST_CALL_MS) throw tooSlow(member, `It worked for ${Math.round(worked)} ms`);
    const isLateAgain = (): boolean => this.measure(call).took > MOST_CALL_MS;
    if (took > MOST_CALL_MS && worked < IDLE_MS && isLateAgain() && isLateAgain())
      throw tooSlow(member, `It waited for ${Math.round(took)} ms`);
    return value;
  }

  /** Throws a `Mistake`, of the slowest member, if the calls of one move take too long together. */
  move<T>(calls: () => T): T {
    this.shares = new Map();
    const value = calls();
    const shares = [...this.shares].sort(([, one], [, other]) => other - one);
    const worked = shares.reduce((sum, [, share]) => sum + share, 0);
    if (worked <= MOST_CALL_MS) return value;
    const sign = `It took the most of one move, whose calls worked for ${Math.round(worked)} ms in all`;
    throw tooSlow(shares[0]?.[0] ?? 'play', sign);
  }

  private measure<T>(call: () => T): { value: T; took: number; worked: number } {
    const start = now();
    if (start - this.reading.at > READING_LASTS_MS) this.reading = { at: start, work: workDone() };
    const value = call();
    const took = now() - start;
    // The processor's time is that of all threads, so it can be more than has passed.
    const worked = took < READING_LASTS_MS ? took : Math.min(took, workDone() - this.reading.work);
    return { value, took, worked };
  }
}

function tooSlow(member: string, sign: string): Mistake {
  const rule = `${sign}, and the limit is ${MOST_CALL_MS} ms for a whole move or any other call. A server treats that as a throw. Do less in each call, or keep in the state what takes long to work out.`;
  return new Mistake(member, new BrokenRule(rule), 'slow');
}

const LOOKS_IN_A_SECOND = 4;
/** Seconds on the processor, so that a busy machine is not taken for a game that is stuck. */
const LONGEST_WORK = { inACall: (2 * MOST_CALL_MS) / 1000, otherwise: 5 };

export const secondsOfWork = (): number => process.cpuUsage().user / 1e6;

/**
 * Tells when the count of calls in `pulse` has stood still for too long. `longestWait` gives the
 * seconds on the wall, for a call that waits and does no work.
 */
export function watch(
  pulse: Int32Array,
  longestWait: () => number,
  stuck: (sign: string) => void,
): NodeJS.Timeout {
  let last = { call: 0, work: secondsOfWork() };
  let looks = 0;
  return setInterval(() => {
    const call = Atomics.load(pulse, PULSE.calls);
    if (call !== last.call) [last, looks] = [{ call, work: secondsOfWork() }, 0];
    const longestWork = LONGEST_WORK[Atomics.load(pulse, PULSE.inACall) ? 'inACall' : 'otherwise'];
    if (secondsOfWork() - last.work >= longestWork) {
      stuck(`has not returned after ${longestWork} seconds of work`);
    } else if (++looks > longestWait() * LOOKS_IN_A_SECOND) {
      stuck(`has not returned after ${longestWait()} seconds`);
    }
  }, 1000 / LOOKS_IN_A_SECOND);
}
