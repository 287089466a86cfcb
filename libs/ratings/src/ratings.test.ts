import { ranksIn } from '#ranking';
import { afterIdling, afterPeriod, isProvisional, NEWCOMER } from './glicko.js';
import { Ladder } from './ladder.js';

const DAY_MS = 86_400_000;
const met = (winner, day = 0, game = 'gwent') => ({
  matchId: 'm',
  game,
  players: ['ann', 'bo'] as const,
  ranks: ranksIn({ winner }, [0, 1]),
  teams: [0, 1],
  present: [0, 1],
  rated: [0, 1],
  playedAt: new Date(day * DAY_MS),
  unbounded: false,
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

it('rates a seat against each seat of another team, and never against a team-mate', () => {
  const seats = [0, 1, 2, 3];
  const table = { players: [...'abcd'], present: seats, rated: seats };
  const changes = new Ladder([]).count({
    ...met(0),
    ...table,
    ranks: [1, 2, 1, 2],
    teams: [0, 1, 0, 1],
  });
  const { rating } = afterPeriod(NEWCOMER, Array(2).fill({ against: NEWCOMER, score: 1 }));
  expect(changes.map((one) => one.rating)).toEqual(
    [rating, 3000 - rating, rating, 3000 - rating].map((one) => expect.closeTo(one, 6)),
  );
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

describe('the bounds', () => {
  const stored = (playerId, strength) => ({
    ...{ playerId, game: 'gwent', matches: 200_000, playedAt: new Date(0) },
    ...{ rating: 1500, deviation: 80, volatility: 0.1, ...strength },
  });
  const after = (ann, bo, winners, unbounded = false) => {
    const ladder = new Ladder([stored('ann', ann), stored('bo', bo)]);
    for (const winner of winners) ladder.count({ ...met(winner), unbounded });
    return ladder.ratings;
  };
  const inTurn = Array.from({ length: 500 }, (_, n) => n % 2);

  it('keep equals settled, from a volatility that would run away without them', () => {
    const erratic = { volatility: 2 };
    expect(after(erratic, erratic, inTurn, true)[0].volatility).toBeGreaterThan(2);
    for (const rating of after(erratic, erratic, inTurn)) {
      expect([rating.volatility, isProvisional(rating)]).toEqual([0.1, false]);
      expect(Math.abs(rating.rating - 1500)).toBeLessThan(50);
    }
  });

  it('keep endless draws from freezing a rating', () => {
    const steady = { volatility: 0.03 };
    expect(after(steady, steady, [null])[0].volatility).toBe(0.03);
  });

  it('hold a lopsided pair at the ends of the scale, and let an upset move it', () => {
    const [best, worst] = [4000, -1000].map((rating) => ({ rating, deviation: 350 }));
    expect(after(best, worst, [0])).toMatchObject([best, worst]);
    expect(after(best, worst, [1])[0].rating).toBeLessThan(3600);
  });

  it('start a rating that has run away as a newcomer, and give the whole change', () => {
    const [high, low] = [3e6, -3e6].map((rating) => ({ rating, deviation: 1e5, volatility: 2e4 }));
    const [ann, bo] = new Ladder([stored('ann', high), stored('bo', low)]).count(met(1));
    expect([ann.rating, bo.rating]).toEqual([1337.69, 1662.31].map((to) => expect.closeTo(to, 2)));
    expect(ann).toMatchObject({ matches: 200_001, change: ann.rating - 3e6 });
  });
});

it('leaves a player provisional who has only beaten newcomers, however many', () => {
  const ladder = new Ladder([]);
  for (let n = 0; n < 400; n++) {
    const [ann] = ladder.count({ ...met(0), players: ['ann', `newcomer ${n}`] });
    expect(isProvisional(ann)).toBe(true);
  }
});
