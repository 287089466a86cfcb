import { PerMatch } from './per-match.js';

it('holds a thousand matches, and then forgets the one that was used longest ago', () => {
  const held = new PerMatch<number>();
  for (let match = 0; match < 1000; match++) held.set(`${match}`, match);
  expect(held.get('0')).toBe(0);
  held.set('1', -1);
  expect(held.has('2')).toBe(true);

  held.set('1000', 1000);
  expect(['0', '1', '2', '3', '1000'].map((id) => held.get(id))).toEqual([
    0,
    -1,
    undefined,
    3,
    1000,
  ]);
});
