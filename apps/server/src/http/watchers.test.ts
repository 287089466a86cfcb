import { Watchers } from './watchers.js';

const [ANN, BOB] = ['ann', 'bob'].map((id) => ({ type: 'player', id }));
const background = { stopping: new AbortController().signal };

function carryingTenThousand(GEMFALL_RATE_LIMIT) {
  const watchers = new Watchers(null, null, background, { GEMFALL_RATE_LIMIT });
  const [first] = Array.from({ length: 10_000 }, () => watchers.carry(ANN));
  return { watchers, first };
}

it("keeps one caller's sockets from taking all of a server's watches", () => {
  const { watchers, first } = carryingTenThousand(600);
  expect(() => watchers.carry(ANN)).toThrow('Your sockets have 10000 watches');
  watchers.carry(BOB);
  watchers.release(first);
  watchers.carry(ANN);
  expect(watchers.carried.size).toBe(10_001);
});

it('has no such limit when the rate limit is off', () => {
  const { watchers } = carryingTenThousand(0);
  watchers.carry(ANN);
  expect(watchers.carried.size).toBe(10_001);
});
