import fc from 'fast-check';
import { everyMatching } from '../../../../test/support/tournament.js';
import { cheapestMatching } from './matching.js';

const grid = (most) => fc.array(fc.nat(most), { minLength: 64, maxLength: 64 });

it('finds what trying every matching finds, cost by cost', () => {
  const grids = fc.tuple(grid(1), grid(1600), grid(1), grid(255));
  const property = fc.property(fc.constantFrom(2, 4, 6, 8), grids, (places, tables) => {
    const costs = tables.map((table) => (low, high) => table[8 * low + high]);
    const totals = (pairs) =>
      costs.map((cost) => pairs.reduce((sum, pair) => sum + cost(...pair), 0));
    const [least] = everyMatching([...Array(places).keys()])
      .map(totals)
      .sort((a, b) => a.map((total, index) => total - b[index]).find(Boolean) ?? 0);

    const found = cheapestMatching(places, costs);
    expect(new Set(found.flat()).size).toBe(places);
    expect(totals(found)).toEqual(least);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 150) });
});

it('looks beyond its shortlist where that alone would break the rule', () => {
  // Two odd halves keep to themselves, and only their dearest pair may cross.
  const crosses = (low, high) => low < 33 && high >= 33;
  const rule = (low, high) => Number(crosses(low, high) && high - low < 65);
  expect(cheapestMatching(66, [rule, (low, high) => high - low])).toContainEqual([0, 65]);
});
