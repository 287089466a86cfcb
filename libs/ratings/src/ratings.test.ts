import { afterIdling, afterPeriod, isProvisional, NEWCOMER } from './glicko.js';
import { Ladder } from './ladder.js';

const DAY_MS = 86_400_000;
const met = (winner, day = 0, game = 'gwent') => ({
  matchId: 'm',
  game,
  players: ['ann', 'bo'] as const,
  winner,
  playedAt: new Date(day * DAY_MS),
});

it("agrees with the worked example in Glickman's paper", () => {
  const after = afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { against: { ...NEWCOMER, rating: 1400, deviation: 30 }, score: 1 },
    { against: { ...NEWCOMER, rating: 1550, deviation: 100 }, score: 0 },
    { against: { ...NEWCOMER, rating: 1700, deviation: 300 }, score: 0 },
  ]);
  // The paper rounds at each step, which moves its last digit.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(Math.abs(after.volatility - 0.05999)).toBeLessThan(0.00001);
});

it('rates two newcomers from what both had before the match', () => {
  const [loser, winner] = new Ladder([]).count(met(1));
  expect(winner.rating).toBeCloseTo(1662.31, 2);
  expect(loser.rating).toBeCloseTo(1337.69, 2);
  expect(loser.change).toBeCloseTo(-162.31, 2);
  for (const { deviation } of [winner, loser]) expect(deviation).toBeCloseTo(290.32, 2);
});

it('leaves equals who draw where they were', () => {
  expect(new Ladder([]).count(met(null)).map(({ change }) => change)).toEqual([0, 0]);
});

it('keeps games apart', () => {
  const ladder = new Ladder([]);
  ladder.count(met(0));
  expect(ladder.count(met(0, 0, 'rpsls'))[0].rating).toBeCloseTo(1662.31, 2);
});

it("grows a deviation by the paper's idle step, up to a newcomer's", () => {
  const settled = { rating: 1500, deviation: 50, volatility: 0.06 };
  // √(50² + (0.06 × 173.7178)²)
  expect(afterIdling(settled, 1).deviation).toBeCloseTo(51.075, 3);
  expect(afterIdling(settled, 5000).deviation).toBe(350);
});

it.each([
  [-3, 0],
  [6.99, 0],
  [7, 1],
  [20.99, 2],
])('counts a gap of %d days as %d idle periods, for both seats', (days, periods) => {
  const ladder = new Ladder([]);
  ladder.count(met(0));
  const [ann, bo] = ladder.ratings.map((rating) => afterIdling(rating, periods));
  const { rating, deviation } = afterPeriod(ann, [{ against: bo, score: 0 }]);
  expect(ladder.count(met(1, days))[0]).toMatchObject({ rating, deviation, matches: 2 });
});

it('calls a deviation over 110 provisional', () => {
  expect([110, 110.01].map((deviation) => isProvisional({ deviation }))).toEqual([false, true]);
});
