// `vm` can stop any code that its script calls, a runaway regular expression too, and the thread lives on.
import { createContext, Script } from 'node:vm';

/** What `withinTime` gives in place of an answer. */
export const TIMED_OUT = Symbol('timed out');

const context = createContext({ work: undefined });
const script = new Script('work()');
let isRunning = false;

/** Runs `work`, and stops it after so long. Inside another such call, the outer limit alone holds. */
export function withinTime<T>(milliseconds: number, work: () => T): T | typeof TIMED_OUT {
  if (isRunning) return work();
  const before = process.cpuUsage();
  const answer = run(milliseconds, work);
  if (answer !== TIMED_OUT) return answer;
  // Hardly any work was done, so it may be the whole process that stood still, and not this code.
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 < milliseconds / 10
    ? run(Math.ceil(milliseconds / 4), work)
    : answer;
}

function run<T>(timeout: number, work: () => T): T | typeof TIMED_OUT {
  isRunning = true;
  context.work = work;
  try {
    return script.runInContext(context, { timeout, displayErrors: false }) as T;
  } catch (error) {
    if (Reflect.get(Object(error), 'code') === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return TIMED_OUT;
    throw error;
  } finally {
    isRunning = false;
    context.work = undefined;
  }
}
