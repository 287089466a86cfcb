import { z } from 'zod';
import { stones } from '../../../test/support/own-games.js';
import { Rules } from './rules.js';

function isFair(members, input) {
  const rules = new Rules({ ...stones, ...members }, (_, cause) => cause);
  return rules.isFair(rules.options(input).value);
}

const options = z.object({
  lead: z.int().default(0),
  banned: z
    .array(z.int())
    .default([])
    .transform((list) => new Set(list)),
});

it('takes only the default options as fair, however they are sent', () => {
  expect(isFair({}, {})).toBe(true);
  expect(isFair({ options }, { banned: [], lead: 0 })).toBe(true);
  expect(isFair({ options }, { lead: 1 })).toBe(false);
  expect(isFair({ options }, { banned: [1] })).toBe(false);
  expect(isFair({ options: z.object({ size: z.int() }) }, { size: 9 })).toBe(false);
});

it('asks isFair if there is one, and holds it to a boolean', () => {
  const game = { options, isFair: ({ lead }) => lead === 1 };
  expect([isFair(game, { lead: 1 }), isFair(game, {})]).toEqual([true, false]);
  expect(() => isFair({ isFair: () => 1 }, {})).toThrow('It returned 1. Return true or false.');
});
