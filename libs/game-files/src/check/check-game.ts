import { Worker } from 'node:worker_threads';
import type { CheckPlan, CheckTotals, Made, Sample } from '#own-game';
import { GameFileError } from '../author-errors.js';
import { bundleOf } from '../bundle-game.js';
import {
  type Built,
  type Counterexample,
  type Job,
  MEMBERS,
  type Message,
  type MistakeAccount,
  PULSE,
} from './messages.js';
import { reportOf } from './report.js';
import { watch } from './timing.js';

const MOST_HEAP_MB = 1024;
/** Seconds for a call that does no work. At start-up a move that waits is only a warning. */
const LONGEST_WAIT = { usually: 60, forAMoveAtStartUp: 4 };
const MUST_RETURN =
  'Every call must return, and soon. Look for a loop whose condition never changes, and use no timers and no process.exit.';

export type CheckResult = {
  readonly name: string;
  readonly survived: readonly Counterexample[];
  /** At the last number of seats that was tried. Null if a mistake came before the first move was made. */
  readonly sample: Sample | null;
} & ({ readonly finding: Counterexample } | { readonly tally: CheckTotals });

/** Plays a game against itself in a thread. One that does not load is a `GameFileError`. */
export async function checkGame(
  source: string,
  plan: CheckPlan,
  { signal, built }: { readonly signal?: AbortSignal; readonly built?: Built } = {},
): Promise<CheckResult> {
  // The thread inherits the bundle, so the rules that are checked are those that are then served.
  await bundleOf(source);
  signal?.throwIfAborted();
  const job: Job = { source, plan, built, pulse: new Int32Array(new SharedArrayBuffer(12)) };
  const worker = new Worker(new URL('check.worker.js', import.meta.url), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
    // Thousands of calls would bury the verdict under whatever the game prints.
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  let watchdog: NodeJS.Timeout | undefined;

  return new Promise<CheckResult>((resolve, reject) => {
    let game = { name: source, places: {} as Record<string, string> };
    let seats: number | null = null;
    let seed: string | null = null;
    let sample: Sample | null = null;
    const moves: Made[] = [];
    const survived: Counterexample[] = [];
    const counterexampleOf = (found: MistakeAccount): Counterexample => {
      const place = found.place ?? game.places[found.member] ?? source;
      return { ...found, place, seats, seed, moves: [...moves] };
    };
    const fail = (found: MistakeAccount): void =>
      resolve({ name: game.name, survived, sample, finding: counterexampleOf(found) });
    const stuck = (sign: string, kind: MistakeAccount['kind'] = 'call'): void => {
      const member = MEMBERS[Atomics.load(job.pulse, PULSE.member)] ?? '';
      fail({ kind, member, account: [`${member} ${sign}.`, MUST_RETURN] });
    };

    worker.on('message', (message: Message) => {
      if (message.type === 'loaded') game = message;
      else if (message.type === 'unloadable') reject(new GameFileError(message.lines));
      else if (message.type === 'seated') ({ seats } = message);
      else if (message.type === 'match') [seed, moves.length] = [message.seed, 0];
      else if (message.type === 'moves') moves.splice(message.keep, Infinity, ...message.add);
      else if (message.type === 'sampled') ({ sample } = message);
      else if (message.type === 'passed')
        resolve({ ...message, name: game.name, survived, sample });
      else if (message.type === 'survived') survived.push(counterexampleOf(message.found));
      else fail(message.found);
    });
    signal?.addEventListener('abort', () => reject(new Error('The check was stopped.')));
    worker.on('error', (error) => stuck(`brought its thread down (${String(error)})`));
    worker.on('exit', () => stuck('ended its thread, or waits for what never comes'));

    const longestWait = (): number =>
      LONGEST_WAIT[plan.brief && moves.length > 0 ? 'forAMoveAtStartUp' : 'usually'];
    watchdog = watch(job.pulse, longestWait, (sign) => stuck(sign, 'slow'));
  }).finally(() => {
    clearInterval(watchdog);
    void worker.terminate();
  });
}

const BRIEFLY: CheckPlan = { seed: 'start-up', matches: 5, seconds: 0.5, options: {}, brief: true };

/**
 * The short check before games are served. It throws a `GameFileError` for a broken one, and
 * returns warnings: a move that throws or never returns fails by itself, so it stops no server.
 */
export async function vetGames(sources: readonly string[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const source of sources) {
    const verdict = await checkGame(source, BRIEFLY);
    const advice = `For a longer check, run: gemfall check ${source}`;
    const faults = [...verdict.survived];
    if ('finding' in verdict) {
      const { finding } = verdict;
      if (finding.kind === 'options') {
        warnings.push(
          `${source} was not tried out, because it needs options.`,
          `${advice} --option …`,
        );
      } else if (finding.kind === 'slow' && finding.moves.length > 0) {
        faults.push(finding);
      } else {
        throw new GameFileError([`${source} cannot be served.`, ...reportOf(finding), advice]);
      }
    }
    for (const finding of faults.slice(0, 1)) {
      warnings.push(`Warning: ${source} is served, but has a fault.`, ...reportOf(finding));
    }
  }
  return warnings;
}
