import { ConnectionError, GemfallError } from './errors.js';
import { keepTrying, retry } from './retry.js';

const refusal = (status, code = 'any', afterMs = 0) => new GemfallError({ status, code }, afterMs);
const failing = (error, times = Infinity) =>
  jest.fn(() => (times-- > 0 ? Promise.reject(error) : Promise.resolve('done')));

/** How the work has ended after so long, if it has. */
async function after(ms, work) {
  let outcome = 'still trying';
  const note = (ending) => (outcome = ending);
  work.then(note, note);
  await jest.advanceTimersByTimeAsync(ms);
  return outcome;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it.each([new ConnectionError(), refusal(429), refusal(503)])(
  'tries a request again for a minute after failure %#',
  async (error) => {
    const work = retry('request', failing(error), {});
    expect([await after(59_000, work), await after(4000, work)]).toEqual(['still trying', error]);
  },
);

it.each([refusal(404), refusal(409), refusal(500, 'game-fault'), new Error('A bug.')])(
  'never tries again after failure %#',
  async (error) => {
    const attempt = failing(error);
    expect(await after(0, keepTrying(attempt))).toBe(error);
    expect(attempt).toHaveBeenCalledTimes(1);
  },
);

it('gives a request three more tries after a 500, and unattended work any number', async () => {
  const fault = refusal(500);
  expect(await after(9000, retry('request', failing(fault, 3), {}))).toBe('done');
  expect(await after(9000, retry('request', failing(fault, 4), {}))).toBe(fault);
  expect(await after(200_000, keepTrying(failing(fault, 100)))).toBe('done');
});

it('waits for as long as the server asks', async () => {
  const work = retry('request', failing(refusal(429, 'rate-limited', 30_000), 1), {});
  expect([await after(29_000, work), await after(2000, work)]).toEqual(['still trying', 'done']);
});

it('tries a socket at least every 10 seconds, until it is stopped', async () => {
  const [attempt, stop] = [failing(new ConnectionError()), new AbortController()];
  const work = retry('socket', attempt, { signal: stop.signal });
  await after(60_000, work);
  attempt.mockClear();
  await after(100_000, work);
  stop.abort();
  expect(await after(60_000, work)).toMatchObject({ name: 'AbortError' });
  expect(attempt).toHaveBeenCalledTimes(10);
});
