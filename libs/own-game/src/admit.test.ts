import { z } from 'zod';
import { verify } from '#games';
import { decide, exportOf, GameFault } from '#match';
import { adapted, saying, tableOf } from '../../../test/support/own-games.js';

const say = (fields) => z.object({ type: z.literal('say'), ...fields });

/** The move as it is logged, or each thing that is wrong with it. */
function answerTo(moveSchema, fields, more = {}) {
  // The example has to pass too, and a union would blur what the schema complains of.
  const validate = (move) =>
    move.type === 'pass' ? { value: move } : moveSchema['~standard'].validate(move);
  const definition = { ...saying({ '~standard': { validate } }), ...more };
  const table = tableOf(definition);
  const move = { type: 'say', ...fields };
  const step = decide(table.game, table.match, { type: 'move', seat: 0, move }, 0);
  if (step.faults) return step.faults.map(({ path, detail }) => `${path.join('.')}: ${detail}`);
  if (step.refused) return `${step.code}: ${step.reason}`;

  table.move(0, move);
  table.act({ type: 'resign', seat: 0 });
  const file = JSON.parse(JSON.stringify(exportOf(table.match, table.log)));
  expect(verify(file, { games: [definition] }).status).toBe('holds');
  return { ...step.events[0].data.move, type: undefined };
}

describe('a null field', () => {
  const both = say({ to: z.int().nullable(), note: z.string().optional() });

  it.each([
    [{ to: 1, note: null }, { to: 1 }],
    [{ to: null }, { to: null }],
    [{ to: undefined }, { to: null }],
    [{ to: null, note: null, stranger: null }, { to: null }],
    [{ to: 'x', note: null }, [expect.stringMatching(/^to: /)]],
  ])('is left out of %j, unless the schema needs it', (sent, answer) => {
    expect(answerTo(both, sent)).toEqual(answer);
  });

  it('keeps its place in a list', () => {
    const schema = say({ path: z.array(z.object({ x: z.int().nullable() }).nullable()) });
    expect(answerTo(schema, { path: [null, { x: null }] })).toEqual({ path: [null, { x: null }] });
  });

  it('may be what a schema makes of a value', () => {
    const note = z.string().transform((text) => text || null);
    expect(answerTo(say({ note: note.optional() }), { note: '' })).toEqual({});
  });
});

describe('a schema that changes a move', () => {
  it('has its output refused, played and logged', () => {
    const schema = say({ word: z.string().trim().toLowerCase(), times: z.int().default(1) });
    const refuse = (_, seat, { word }) => (word === 'no' ? `Not “${word}”.` : null);
    expect(answerTo(schema, { word: ' YES ' }, { refuse })).toEqual({ word: 'yes', times: 1 });
    expect(answerTo(schema, { word: ' NO ' }, { refuse })).toBe('illegal-move: Not “no”.');
  });

  it('has to accept its own output', () => {
    expect(answerTo(say({ word: z.string().min(1, 'is empty').trim() }), { word: ' ' })).toEqual([
      'word: is empty',
    ]);
  });

  it.each([
    ['changes it again', say({ n: z.int().transform((n) => n + 1) })],
    ['gives no move', say({}).transform(() => 'said')],
    ['answers later', say({}).refine(async () => true)],
  ])('is at fault if it %s', (_, schema) => {
    expect(() => answerTo(schema, { n: 1 })).toThrow(
      new GameFault('saying', 'moveSchema', null).message,
    );
  });

  it('helps to find a listed move, in a game with no refuse', () => {
    const legalMoves = () => [{ type: 'say', word: 'yes' }];
    const schema = say({ word: z.string().toLowerCase() });
    const sending = (word) => answerTo(schema, { word }, { refuse: undefined, legalMoves });
    expect(sending('YES')).toEqual({ word: 'yes' });
    expect(sending('no')).toMatch(/^illegal-move: That is not a legal move/);
    expect(sending(1)).toEqual([expect.stringMatching(/^word: /)]);
  });
});

describe('an unknown field', () => {
  const ship = z.object({ x: z.int(), down: z.boolean().optional() });
  const byX = (ships) => ships.toSorted((one, other) => one.x - other.x);
  const fleet = say({ ships: z.array(ship).transform(byX) });

  it.each([
    [{ ships: [], sips: [{ x: 1 }] }, 'sips'],
    [{ ships: [{ x: 1 }, { x: 2, dwon: true }] }, 'ships.1.dwon'],
  ])('is refused in %j', (sent, path) => {
    expect(answerTo(fleet, sent)).toEqual([`${path}: is not a known field`]);
  });

  it('is not taken for one that the schema has moved', () => {
    const ships = [{ x: 2, down: true }, { x: 1 }];
    expect(answerTo(fleet, { ships })).toEqual({ ships: ships.toReversed() });
  });
});

describe('a move of over 1,024 bytes', () => {
  const TOO_LARGE = [': must be at most 1024 bytes of JSON'];
  const schema = say({ text: z.string() });
  const room = 1024 - '{"text":"","type":"say"}'.length;

  it('is refused, and one of just so many is played', () => {
    expect(answerTo(schema, { text: 'x'.repeat(room) }).text).toHaveLength(room);
    expect(answerTo(schema, { text: 'x'.repeat(room + 1) })).toEqual(TOO_LARGE);
    expect(answerTo(schema, { text: 'é'.repeat(room / 2 + 1) })).toEqual(TOO_LARGE);
  });

  it('is refused if its defaults or its nulls make it so', () => {
    expect(answerTo(say({ text: z.string().default('x'.repeat(1024)) }), {})).toEqual(TOO_LARGE);
    const long = 'x'.repeat(1024);
    expect(answerTo(say({ [long]: z.null() }), { [long]: null })).toEqual(TOO_LARGE);
  });
});

it('keeps free text as it was typed, and refuses what no log can hold', () => {
  const schema = say({ text: z.string() });
  const text = '<b>"Ünï"</b> 🎲\n\u001b[2J';
  expect(answerTo(schema, { text })).toEqual({ text });
  expect(answerTo(schema, { text: 'a\0' })).toEqual([expect.stringContaining('holds a NUL')]);
});

describe('the catalogue', () => {
  it('has rules, seat names, and the schema of a move as it is sent', () => {
    const { catalogue, seatNames } = adapted({
      ...saying(say({ times: z.int().default(1), word: z.string().transform((it) => it.trim()) })),
      rules: ['One.', 'Two.'],
      seatNames: ['White', 'Black'],
    });
    expect({ ...catalogue, seatNames }).toMatchObject({
      rules: 'One.\n\nTwo.',
      seatNames: ['White', 'Black'],
      listsExamples: true,
      moveSchema: { properties: { word: { type: 'string' } }, required: ['type', 'word'] },
    });
  });

  it('has null for what a game lacks, or JSON Schema cannot say', () => {
    expect(adapted({ ...saying(say({ at: z.date() })), refuse: undefined }).catalogue).toEqual({
      options: {},
      rules: null,
      moveSchema: null,
      listsExamples: false,
    });
  });
});
