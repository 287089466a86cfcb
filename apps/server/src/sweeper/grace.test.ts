import { Grace } from './grace.js';

/** Two servers' graces, which share the one row in which a failure is noted. */
function servers() {
  let row;
  const database = {
    run: async (_, [endedAt]) => (endedAt ? void (row = { endedAt }) : row ? [row] : []),
  };
  return [0, 1].map(() => {
    const health = { lastFailedAt: -Infinity };
    const grace = new Grace(database, health);
    grace.noteAwake(1000);
    return { grace, health };
  });
}

beforeEach(() => jest.useFakeTimers({ now: 3000 }));
afterEach(() => jest.useRealTimers());

it("lasts a turn's length from the start, and at most a minute", async () => {
  const [{ grace }] = servers();
  expect([await grace.endsAt(5), await grace.endsAt(86_400)]).toEqual([6000, 61_000]);
});

it('begins again when the process has been suspended', async () => {
  const [{ grace }] = servers();
  jest.setSystemTime(30_000);
  expect(await grace.endsAt(5)).toBe(35_000);
});

it('begins again on every server when the database works after failing one', async () => {
  const [one, other] = servers();
  one.health.lastFailedAt = 1500;
  expect([await one.grace.endsAt(5), await other.grace.endsAt(5)]).toEqual([6500, 6000]);
  await one.grace.share(2000);
  await one.grace.share(2250);
  expect([await one.grace.endsAt(5), await other.grace.endsAt(5)]).toEqual([7000, 7000]);
});
