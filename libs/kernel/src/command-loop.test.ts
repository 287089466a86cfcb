// The aggregate here is a counter that may not pass 3. Its log is a list of numbers.
import { refusal } from '#refusal';
import { handleCommand, handleCreation } from './command-loop.js';
import { Conflict } from './idempotency.js';

const FULL = refusal('full', 'It may not pass 3.');
const sum = (log) => log.reduce((total, amount) => total + amount, 0);

let log, keys, published, store;
beforeEach(() => {
  [log, keys, published] = [[], new Map(), []];
  store = {
    session: { run: async (_, [, key]) => (keys.has(key) ? [keys.get(key)] : []) },
    load: async () => [...log],
    async append({ amount, expected }, key) {
      if (expected !== log.length || keys.has(key?.key)) throw new Conflict();
      if (key) keys.set(key.key, { fingerprint: key.fingerprint, id: 'counter' });
      log.push(amount);
      return { state: [...log], events: [amount] };
    },
    publish: (events) => published.push(...events),
  };
});

const keyFor = (amount, key) => key && { caller: 'ann', key, fingerprint: `add ${amount}` };
const add = (amount, key) =>
  handleCommand(store, {
    id: 'counter',
    key: keyFor(amount, key),
    async decide(state) {
      if (amount === 0) return null;
      return sum(state) + amount > 3 ? FULL : { amount, expected: state.length };
    },
  });

it('stores and publishes nothing for a refusal, or for a command with nothing to do', async () => {
  expect([await add(2), await add(2), await add(0)]).toEqual([[2], FULL, [2]]);
  expect([log, published]).toEqual([[2], [2]]);
});

it('decides the losers of a race again, on the state that the winner left', async () => {
  expect(await Promise.all([add(2), add(2), add(1)])).toEqual([[2], FULL, [2, 1]]);
});

it('gives every copy of a request the same effect, once', async () => {
  expect(await Promise.all([add(2, 'k'), add(2, 'k')])).toEqual([[2], [2]]);
  expect([await add(2, 'k'), published]).toEqual([[2], [2]]);
  expect(await add(1, 'k')).toMatchObject({ code: 'idempotency-key-reused' });
});

it('answers a copy whose original commits between the look-up and the load', async () => {
  const { load } = store;
  store.load = async () => {
    store.load = load;
    await add(2, 'k');
    return load();
  };
  expect(await add(2, 'k')).toEqual([2]);
});

it('answers a copy of a creation without deciding it again', async () => {
  const decide = jest.fn(async () => ({ amount: 1, expected: 0 }));
  const create = () => handleCreation(store, { key: keyFor(1, 'k'), decide });
  expect([await create(), await create(), decide.mock.calls.length]).toEqual([[1], [1], 1]);
});

it('reads nothing when the remembered state is current', async () => {
  Object.assign(store, { recall: () => [], load: null, session: null });
  expect(await add(1, 'k')).toEqual([1]);
});

it.each([
  ['allows what is refused', [], [3], FULL],
  ['refuses what is allowed', [3], [], [1]],
])('goes by the log when a stale state %s', async (_, remembered, stored, answer) => {
  log.push(...stored);
  store.recall = () => remembered;
  expect(await add(1)).toEqual(answer);
});

it('gives up on a command that always loses', async () => {
  store.append = () => Promise.reject(new Conflict());
  expect(await add(1)).toMatchObject({ code: 'unavailable' });
});
