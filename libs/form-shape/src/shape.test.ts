import { z } from 'zod';
import { shapeOf } from './shape.js';

const shape = (schema) => shapeOf(z.toJSONSchema(schema, { target: 'draft-07', io: 'input' }));

const [TEXT, JSON_FIELD] = [{ kind: 'text' }, { kind: 'json' }];
const whole = (bounds) => ({ kind: 'number', whole: true, ...bounds });
const choice = (...values) => ({ kind: 'choice', values });
const union = (...branches) => ({ kind: 'union', branches });
const object = (members, required = true) => ({
  kind: 'object',
  members: Object.entries(members).map(([name, shape]) => ({ name, shape, required })),
});
const texts = (...names) => z.object(Object.fromEntries(names.map((name) => [name, z.string()])));

it.each([
  ['no bounds into a safe integer', z.int(), whole()],
  ['bounds', z.int().min(0).max(9), whole({ min: 0, max: 9 })],
  ['exclusive bounds', z.int().gt(0).lt(10), whole({ min: 1, max: 9 })],
  ['the length of a text', z.string().min(2).max(5), { ...TEXT, min: 2, max: 5 }],
  ['the length of a list', z.array(z.string()).max(3), { kind: 'list', item: TEXT, max: 3 }],
  ['a tuple', z.tuple([z.string(), z.int()]), { kind: 'tuple', items: [TEXT, whole()] }],
  ['constants as one choice', z.union([z.literal(1), z.enum(['a', 'b'])]), choice(1, 'a', 'b')],
  ['a mixed union in order', z.union([z.literal('all'), z.int()]), union(choice('all'), whole())],
  ['what may be null', z.string().nullable(), { ...TEXT, nullable: true }],
  ['null among constants', z.literal([1, 2, null]), { ...choice(1, 2), nullable: true }],
  ['null alone', z.null(), choice(null)],
  [
    'null in an inner union',
    z.union([z.string().nullable(), z.int()]),
    { ...union(TEXT, whole()), nullable: true },
  ],
  [
    'a record with listed keys',
    z.record(z.enum(['x', 'y']), z.string()),
    object({ x: TEXT, y: TEXT }),
  ],
  ['a record with free keys as JSON', z.record(z.string(), z.string()), JSON_FIELD],
  ['an optional member', texts('a').partial(), object({ a: TEXT }, false)],
  [
    'a constant type as required',
    z.object({ type: z.literal('go').optional() }),
    object({ type: choice('go') }),
  ],
  ['an intersection', texts('a').and(texts('b')), object({ a: TEXT, b: TEXT })],
  [
    'an intersection with a union',
    texts('a').and(z.union([texts('b'), texts('c')])),
    union(object({ a: TEXT, b: TEXT }), object({ a: TEXT, c: TEXT })),
  ],
  [
    'a title, a description and a default',
    z.string().default('hi').meta({ title: 'Clue', description: 'One word.' }),
    { ...TEXT, title: 'Clue', description: 'One word.', default: 'hi' },
  ],
])('reads %s', (_, schema, expected) => expect(shape(schema)).toEqual(expected));

it.each([
  [null, JSON_FIELD],
  [{ properties: { type: true } }, object({ type: JSON_FIELD }, false)],
  [{ type: 'integer', minimum: '1', title: 7, enum: 'a', anyOf: {} }, whole()],
  [{ type: 'integer', minimum: 5, exclusiveMinimum: 0, maximum: 9.5 }, whole({ min: 5, max: 9 })],
  [{ type: ['string', 'null'] }, { ...TEXT, nullable: true }],
  [{ type: 'string', oneOf: [{ const: 'a' }, { const: 'b' }] }, choice('a', 'b')],
  [{ type: 'integer', anyOf: [{ maximum: 1 }, { minimum: 5 }] }, whole()],
  [
    { $ref: '#/a~1b', title: 'Own', 'a/b': { type: 'string', title: 'Its' } },
    { ...TEXT, title: 'Own' },
  ],
  [{ $ref: 'other.json#/a', a: { type: 'string' } }, JSON_FIELD],
  [{ $ref: '#/missing' }, JSON_FIELD],
])('reads %j, which another library may write', (schema, expected) =>
  expect(shapeOf(schema)).toEqual(expected),
);

it('follows a reference, and asks for JSON where that leads into itself', () => {
  const node = z.object({ next: z.lazy(() => node).optional() });
  const once = object({ next: JSON_FIELD }, false);
  expect(shape(node)).toEqual(once);
  expect(shape(z.object({ first: node }))).toEqual(object({ first: once }));
});
