import { fastRandom, fraction } from '#match';
import { Lineup } from './lineup.js';
import { Rotation } from './rotation.js';
import { SequentialTest } from './sequential-test.js';
import { playUntilDecided } from './schedule.js';

const leadOfSeat0 = (winner) => Number(winner === 0) - Number(winner === 1);
const leadOf = ([first, second]) => (leadOfSeat0(first) - leadOfSeat0(second)) / 2;

/** The verdicts of seeded runs. `deal` gives the winning seat of each leg. */
function simulate(runs, mostDeals, deal) {
  const random = fastRandom(7);
  const chance = (share) => fraction(random) < share;
  return Array.from({ length: runs }, () => {
    const test = new SequentialTest();
    for (let deals = 0; deals < mostDeals && test.stronger === null; deals++)
      test.add(leadOf(deal(chance)));
    return test.stronger;
  });
}

it.each([
  ['independent legs', (chance) => [Number(chance(0.5)), Number(chance(0.5))]],
  ['legs that go to the same contestant', (chance) => (chance(0.5) ? [0, 1] : [1, 0])],
  ['a favoured seat', (chance) => [Number(chance(0.2)), Number(chance(0.2))]],
  ['many narrow wins and a few heavy losses', (chance) => (chance(2 / 3) ? [0, null] : [1, 0])],
])('calls one of two equals the stronger at most 1 time in 20, with %s', (_, deal) => {
  const errors = simulate(500, 200, deal).filter((stronger) => stronger !== null);
  expect(errors.length).toBeLessThanOrEqual(25);
});

it.each([
  [0.6, 0],
  [0.4, 1],
])('finds the stronger when the first wins %d of matches', (share, stronger) => {
  const deal = (chance) => [Number(!chance(share)), Number(chance(share))];
  expect(simulate(50, 5000, deal)).toEqual(Array(50).fill(stronger));
});

it('counts matches by their numbers, and none after the deciding deal', async () => {
  // The first contestant wins matches 1 to 20. The rest, which it loses, finish before them.
  const lineup = new Lineup([{ place: 0 }, { place: 1 }], new Rotation([0, 1], 2), { seed: 's' });
  const wonBy = (winner) => ({
    seats: [0, 1].map((seat) => ({ seat, rank: seat === winner ? 1 : 2 })),
  });
  const run = async (record) => {
    for (let match = 100; match > 0; match--)
      record(lineup, match, wonBy((match + Number(match <= 20)) % 2));
  };
  const [test, counted] = [new SequentialTest(), []];
  await playUntilDecided({ run }, test, (_, match) => counted.push(match));
  expect(test.stronger).toBe(0);
  // The mean of (1 + stake)ⁿ is 34 after eight deals, and passes 40 with the ninth.
  expect(counted).toEqual(Array.from({ length: 18 }, (_, index) => index + 1));
});
