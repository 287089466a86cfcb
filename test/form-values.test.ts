import { z } from 'zod';
import { shapeOf } from '#form-shape';
import { blankOf, holds } from '../apps/web/src/own-game/form-values.js';

const shape = (schema) => shapeOf(z.toJSONSchema(schema, { target: 'draft-07', io: 'input' }));

describe("the browser's form for a schema", () => {
  it.each([
    ['a constant', z.literal('pass'), 'pass'],
    ['a boolean', z.boolean(), false],
    ['a default', z.int().default(3), 3],
    ['what may be null', z.string().nullable(), null],
    ['the fewest items', z.array(z.enum(['a', 'b'])).min(2), ['a', 'a']],
    ['a tuple', z.tuple([z.string(), z.boolean()]), ['', false]],
    ['required members', z.object({ a: z.string(), b: z.string().optional() }), { a: '' }],
    ['a record with listed keys', z.record(z.enum(['x', 'y']), z.string()), { x: '', y: '' }],
    [
      'an intersection',
      z.intersection(z.object({ a: z.string() }), z.object({ b: z.boolean() })),
      { a: '', b: false },
    ],
  ])('starts with %s', (_, schema, blank) => expect(blankOf(shape(schema))).toEqual(blank));

  it('tells the branch of an unfinished move by its type', () => {
    const typed = (type) => z.object({ type: z.literal(type), cell: z.int() });
    const { branches } = shape(z.union([typed('dig'), typed('flag')]));
    expect(branches.map((branch) => holds(branch, { type: 'flag' }))).toEqual([false, true]);
  });
});
