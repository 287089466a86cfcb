import { fastRandom, fraction } from '#match';
import { EloFit } from './elo.js';

const expected = (lead) => 1 / (1 + 10 ** (-lead / 400));
const fitOf = (elos, meet) =>
  new EloFit(
    elos.length,
    elos.flatMap((elo, one) =>
      elos.flatMap((rival, other) =>
        one < other ? { places: [one, other], ...meet(expected(elo - rival)) } : [],
      ),
    ),
  );
const duel = (share, size) => fitOf([0, 0], () => ({ share, size })).difference([0, 1]);

it('finds the ratings that gave the scores, around a mean of 0', () => {
  const elos = [900, 100, -300, -700];
  const fit = fitOf(elos, (share) => ({ share, size: 1e8 }));
  expect(elos.map((_, place) => fit.rating(place).elo)).toEqual(elos);
});

it('gives an even score the standard error of a logit', () => {
  // With the imagined draw there are 100 matches: 1.96 × (400 / ln 10) / √(100 × 0.5 × 0.5).
  expect(duel(0.5, 99)).toEqual({ elo: 0, interval95: [-68, 68] });
});

it('stays finite for a clean sweep, and grows with its length', () => {
  // 50.5 to 0.5 is 400 × log10(101), and 500.5 to 0.5 is 400 × log10(1001).
  expect([duel(1, 50).elo, duel(0, 50).elo, duel(1, 500).elo]).toEqual([802, -802, 1200]);
});

it('ends an interval where the log-likelihood has fallen by 1.96² / 2', () => {
  const log = (lead) => 9.5 * Math.log(expected(lead)) + 0.5 * Math.log(expected(-lead));
  const { elo, interval95 } = duel(1, 9);
  for (const end of interval95) expect(log(elo) - log(end)).toBeCloseTo(1.92, 1);
  expect(interval95[0]).toBeGreaterThan(100);
});

it.each([0, 1, 1e6])('orders a field in which each sweeps the next, %i times', (size) => {
  const fit = fitOf(Array(12).fill(0), () => ({ share: 1, size }));
  const ratings = Array.from({ length: 12 }, (_, place) => fit.rating(place));
  expect(ratings.flatMap(({ interval95 }) => interval95).every(Number.isFinite)).toBe(true);
  expect(ratings.every(({ elo, interval95: [low, high] }) => low < elo && elo < high)).toBe(true);
  const gaps = ratings.slice(1).map(({ elo }, place) => Math.sign(ratings[place].elo - elo));
  expect(gaps).toEqual(Array(11).fill(Math.sign(size)));
});

it('covers the true rating 95 times in 100', () => {
  const random = fastRandom(1);
  const elos = [200, 0, -50, -150];
  const play = (chance) => ({
    share: Array.from({ length: 50 }).filter(() => fraction(random) < chance).length / 50,
    size: 50,
  });
  const covered = Array.from({ length: 250 }, () => fitOf(elos, play)).flatMap((fit) =>
    elos.filter((elo, place) => {
      const [low, high] = fit.rating(place).interval95;
      return low <= elo && elo <= high;
    }),
  );
  expect(covered.length).toBeGreaterThan(930);
  expect(covered.length).toBeLessThan(970);
});
