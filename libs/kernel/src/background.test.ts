import { Background } from './background.js';

const idle = () => new Promise((resolve) => setImmediate(resolve));

let background, failures;
beforeEach(() => {
  failures = [];
  background = new Background((error, task) => failures.push([task, error.message]));
});
afterEach(() => jest.useRealTimers());

/** A job whose runs end when the test says so. */
function heldJob() {
  const runs = [];
  const job = background.job({ task: 'held' }, () => new Promise((end) => runs.push(end)));
  return { job, runs };
}

it('gives all the wake-ups that come during a run one more run, after it', async () => {
  const { job, runs } = heldJob();
  void job.wake();
  await idle();
  const served = [];
  for (const name of ['a', 'b']) void job.wake().then(() => served.push(name));
  await idle();
  expect(runs).toHaveLength(1);

  runs[0]();
  await idle();
  expect([runs.length, served]).toEqual([2, []]);
  runs[1]();
  await idle();
  expect([runs.length, served]).toEqual([2, ['a', 'b']]);
});

it('runs a periodic job from the start until the stop, whatever fails', async () => {
  jest.useFakeTimers();
  background.job({ task: 'tick', everyMs: 100 }, () => Promise.reject(new Error('No')));
  await jest.advanceTimersByTimeAsync(500);
  expect(failures).toEqual([]);

  background.start();
  await jest.advanceTimersByTimeAsync(250);
  await background.stop();
  expect(failures).toEqual(Array(3).fill(['tick', 'No']));
  expect(jest.getTimerCount()).toBe(0);
});

it('lets a run finish at a stop, and begins no other', async () => {
  const { job, runs } = heldJob();
  void job.wake();
  await idle();
  let stopped = false;
  void background.stop().then(() => (stopped = true));
  const late = job.wake();
  await idle();
  expect(stopped).toBe(false);

  runs[0]();
  await late;
  expect([stopped, runs.length]).toEqual([true, 1]);
});
