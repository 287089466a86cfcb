import { MOST_CALL_MS } from '#own-game';
import { PULSE } from './messages.js';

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
