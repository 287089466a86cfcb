/** Seconds on the processor, so that a busy machine is not taken for a game that is stuck. */
const LONGEST_WORK = 5;
/** Seconds on the wall, for a call that waits and does no work. */
const LONGEST_WAIT = 60;

export const secondsOfWork = (): number => process.cpuUsage().user / 1e6;

/** Tells when the count of calls in `pulse` has stood still for too long. */
export function watch(pulse: Int32Array, stuck: (sign: string) => void): NodeJS.Timeout {
  let last = { call: 0, work: secondsOfWork() };
  let waited = 0;
  return setInterval(() => {
    const call = Atomics.load(pulse, 0);
    if (call !== last.call) [last, waited] = [{ call, work: secondsOfWork() }, 0];
    if (secondsOfWork() - last.work >= LONGEST_WORK) {
      stuck(`has not returned after ${LONGEST_WORK} seconds of work`);
    } else if (++waited > LONGEST_WAIT) {
      stuck(`has not returned after ${LONGEST_WAIT} seconds`);
    }
  }, 1000);
}
