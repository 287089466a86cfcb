import { z } from 'zod';
import { shapeOf } from '#form-shape';
import { MoveForm } from './move-form.js';

const formFor = (schema) =>
  new MoveForm(shapeOf(z.toJSONSchema(schema, { target: 'draft-7', io: 'input' })));

/** Gives each answer to the question with its label, and then the whole move. */
function filled(form, answers) {
  for (const [label, text] of Object.entries(answers)) {
    expect(form.question?.label).toBe(label);
    expect(form.answer(text)).toBeNull();
  }
  expect(form.question).toBeNull();
  return form.move;
}

const cell = z.object({ x: z.int(), y: z.int() }).meta({ id: 'Cell' });
const tree = z.object({
  get next() {
    return tree.optional();
  },
});

it.each([
  ['text, as it was typed', z.string(), { a: 'Ｑuit  Now' }, 'Ｑuit  Now'],
  ['a fraction', z.number(), { a: '-1.5' }, -1.5],
  ['yes or no', z.boolean(), { a: 'N' }, false],
  ['an enum, by its start', z.enum(['across', 'down']), { a: 'd' }, 'down'],
  ['an enum, by its case', z.enum(['b', 'B']), { a: 'B' }, 'B'],
  ['a union of literals', z.union([z.literal(1), z.literal(12)]), { a: '1' }, 1],
  ['nothing for an optional field', z.int().optional(), { a: '' }, undefined],
  ['nothing for a default', z.int().default(3), { a: '' }, undefined],
  ['null', z.string().nullable(), { a: '' }, null],
  ['numbers on a line', z.array(z.int()), { a: '1, 2 3' }, [1, 2, 3]],
  ['an empty list', z.array(z.int()), { a: '-' }, []],
  ['texts', z.array(z.string()), { 'a: how many?': '2', 'a 1': 'x, y', 'a 2': 'z' }, ['x, y', 'z']],
  ['a tuple', z.tuple([z.int(), z.string()]), { 'a 1': '4', 'a 2': '4' }, [4, '4']],
  ['objects', z.array(cell).length(1), { 'a 1, x': '1', 'a 1, y': '2' }, [{ x: 1, y: 2 }]],
  ['an optional object', cell.optional(), { 'give a?': 'no' }, undefined],
  ['a mixed union', z.union([z.string(), z.int()]), { 'kind of a': 'number', a: '7' }, 7],
  ['listed keys', z.record(z.enum(['x']), z.int()), { 'a, x': '1' }, { x: 1 }],
  ['a record, as JSON', z.record(z.string(), z.int()), { a: '{"k": 1}' }, { k: 1 }],
  ['a schema that holds itself', tree, { 'a, next': '{}' }, { next: {} }],
  [
    'an intersection',
    z.intersection(z.object({ x: z.int() }), z.object({ y: z.int() })),
    { 'a, x': '1', 'a, y': '2' },
    { x: 1, y: 2 },
  ],
])('asks for %s', (_, a, answers, value) => {
  const form = formFor(z.object({ type: z.literal('go'), a }));
  expect(filled(form, answers)).toEqual({ type: 'go', a: value });
});

it('asks for the type of a move first, and then only for its fields', () => {
  const schema = z.discriminatedUnion('type', [
    z.object({ type: z.literal('pass') }),
    z.object({ type: z.literal('playCard'), rank: z.int() }),
  ]);
  expect(formFor(schema).question.hint).toBe('pass or play card');
  expect(filled(formFor(schema), { 'kind of move': 'pass' })).toEqual({ type: 'pass' });
  expect(filled(formFor(schema), { 'kind of move': 'pl', rank: '9' })).toEqual({
    type: 'playCard',
    rank: 9,
  });
});

it('asks for JSON where there is no schema', () => {
  expect(filled(new MoveForm(shapeOf(null)), { move: '{"type": "go"}' })).toEqual({ type: 'go' });
});

it.each([
  [z.int().min(0).max(9), '10', 'Type a whole number, 0 to 9.'],
  [z.int().positive(), '0', 'Type a whole number, at least 1.'],
  [z.int(), '1.5', 'Type a whole number.'],
  [z.enum(['ace', 'axe']), 'a', 'Type ace or axe.'],
  [z.array(z.int()).length(3), '1 2', 'Type 3, with spaces between them.'],
  [z.string(), '', 'This one needs an answer.'],
])('asks again after a bad answer: %#', (a, text, complaint) => {
  const form = formFor(z.object({ a }));
  expect([form.answer(text), form.question.label]).toEqual([complaint, 'a']);
});

it('keeps every answer through a step back and a fresh start', () => {
  const form = formFor(z.object({ x: z.int(), y: z.int(), note: z.string().optional() }));
  form.answer('1');
  form.back();
  expect(filled(form, { x: '', y: '2', note: 'hi' })).toEqual({ x: 1, y: 2, note: 'hi' });
  form.startAgain();
  for (const text of ['5', '']) form.answer(text);
  form.skip();
  expect(form.move).toEqual({ x: 5, y: 2 });
});

it("tells a list's description once, before its first item", () => {
  const form = formFor(z.object({ path: z.array(cell).length(1).describe('From the start.') }));
  expect(form.question.about).toBe('From the start.');
  form.answer('1');
  expect(form.question.about).toBeUndefined();
});
