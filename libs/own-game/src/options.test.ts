import { z } from 'zod';
import { verify } from '#games';
import { check, exportOf, GameFault } from '#match';
import { adapted, stones, tableOf } from '../../../test/support/own-games.js';

const taking = (options) => ({
  ...stones,
  options,
  setUp: (given) => ({ ...stones.setUp(), given: String([...(given.list ?? [given.size])]) }),
});
const checked = (schema, json) => check(adapted(taking(schema)).schemas.options, json);
/** A Standard Schema of no library's. */
const standard = (validate) => ({ '~standard': { version: 1, vendor: 'test', validate } });
const sized = z.object({ size: z.int().min(3).default(9) });

it('refuses every option of a game that has no schema', () => {
  expect(checked(undefined, {})).toEqual({ value: {} });
  expect(checked(undefined, { size: 1, other: undefined }).faults).toEqual([
    { path: ['size'], detail: 'is not a known field' },
    { path: ['other'], detail: 'is not a known field' },
  ]);
});

it('refuses an option that the schema would silently drop', () => {
  expect(checked(sized, { sise: 4 }).faults).toEqual([
    { path: ['sise'], detail: 'is not a known field' },
  ]);
});

it("gives a schema's issues as faults, with their paths in either form", () => {
  const issues = [{ message: 'no', path: ['a', { key: 0 }] }, { message: 'never' }];
  expect(
    checked(
      standard(() => ({ issues })),
      {},
    ).faults,
  ).toEqual([
    { path: ['a', 0], detail: 'no' },
    { path: [], detail: 'never' },
  ]);
  expect(checked(sized, { size: 2 }).faults).toMatchObject([{ path: ['size'] }]);
});

it.each([
  ['its output, with the defaults', sized, {}, { size: 9 }, '9'],
  ['no undefined field', sized, { size: undefined }, { size: 9 }, '9'],
  [
    'the input of a schema that doubles',
    z.object({ size: z.int().transform((n) => n * 2) }),
    { size: 2 },
    { size: 2 },
    '4',
  ],
  [
    'the input of a schema that changes a type',
    z.object({ size: z.string().transform(Number) }),
    { size: '02' },
    { size: '02' },
    '2',
  ],
  [
    'the input of a schema that gives no JSON',
    z.object({ list: z.array(z.int()).transform((list) => new Set(list)) }),
    { list: [1, 1] },
    { list: [1, 1] },
    '1',
  ],
  [
    'the input, where the defaults are more than a request holds',
    z.object({ list: z.array(z.int()).default(Array(2000).fill(0)) }),
    {},
    {},
    String(Array(2000).fill(0)),
  ],
])('stores %s, which sets up and verifies', (_, schema, options, stored, given) => {
  const game = taking(schema);
  const { match, log } = tableOf(game, { options }).playAtRandom('any', 20);
  expect(match.setup.options).toStrictEqual(stored);
  expect(tableOf(game, { options }).view().given).toBe(given);
  const file = JSON.parse(JSON.stringify(exportOf(match, log)));
  expect(verify(file, { games: [game] }).status).toBe('holds');
});

it.each([
  z.object({}).refine(async () => true),
  standard(() => Promise.reject(new Error('late'))),
  standard(() => undefined),
  standard((value) => value.no.such),
])('calls a schema that is async, silent or throws a fault', (schema) => {
  expect(() => checked(schema, {})).toThrow(GameFault);
});

it('describes the options, where their library can', () => {
  const described = (schema) => adapted(taking(schema)).catalogue.options;
  expect(described(sized)).toMatchObject({ size: { type: 'integer', minimum: 3, default: 9 } });
  const others = [undefined, standard((value) => ({ value })), z.object({ day: z.date() })];
  expect(others.map(described)).toEqual([{}, {}, {}]);
});
