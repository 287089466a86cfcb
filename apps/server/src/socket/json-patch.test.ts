import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { applyPatch } from '../../../../libs/client/src/socket/apply-patch.js';
import { patchBetween } from './json-patch.js';

const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and leaves, so that two values have much in common. */
const key = fc.constantFrom('a', 'b', '', '-', '0', '7', 'a/b', '~1', '~', 'length');
const { record } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', 'a', false),
    fc.array(tie('value'), { maxLength: 5 }),
    tie('record'),
  ),
  record: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
}));
const forAnyTwo = (check) =>
  fc.assert(fc.property(record, record, check), { seed: 6902, numRuns: 1500 });

it.each([
  ['a library', (target, patch) => jsonPatch.applyPatch(target, patch, true)],
  ['the client', applyPatch],
])('leads %s from one value to the other, byte for byte', (_, apply) => {
  forAnyTwo((before, after) => {
    const target = copyOf(before);
    apply(target, copyOf(patchBetween(before, after)));
    expect(JSON.stringify(target)).toBe(JSON.stringify(after));
  });
});

it('does not show which of two cards that look alike has gone', () => {
  const [one, other] = [{ faceDown: true }, { faceDown: true }];
  const before = { hand: [one, other] };
  expect(patchBetween(before, { hand: [one] })).toEqual(patchBetween(before, { hand: [other] }));
  expect(patchBetween(before, { hand: [other, one] })).toEqual([]);
});

it('takes one operation for a card that leaves a hand, or enters it', () => {
  const cards = ['a', 'b', 'c', 'd'].map((id) => ({ id, strength: 1 }));
  const [full, less] = [{ hand: cards }, copyOf({ hand: cards.toSpliced(1, 1) })];
  expect(patchBetween(full, less)).toEqual([{ op: 'remove', path: '/hand/1' }]);
  expect(patchBetween(less, full)).toEqual([{ op: 'add', path: '/hand/1', value: cards[1] }]);
});

it('takes a field that is undefined for one that is missing, as JSON does', () => {
  expect(patchBetween({ a: undefined, b: 1, c: undefined }, { a: 1, b: undefined })).toEqual([
    { op: 'add', path: '/a', value: 1 },
    { op: 'remove', path: '/b' },
  ]);
});

it('gives none where the whole is shorter, or a library would refuse a path', () => {
  const cells = (value) => ({ cells: Array(100).fill(value) });
  expect(patchBetween(cells(0), cells(1))).toBeNull();
  expect(patchBetween({ words: {} }, JSON.parse('{"words":{"__proto__":1}}'))).toBeNull();
  expect(patchBetween({ constructor: {} }, { constructor: { prototype: 1 } })).toBeNull();
});

it.each(['/state/__proto__/polluted', '/state/__proto__', '/missing/polluted'])(
  'is not followed to %s by the client',
  (path) => {
    const match = { state: {} };
    expect(applyPatch(match, [{ op: 'add', path, value: { polluted: true } }])).toBe(false);
    expect(match.state.polluted).toBeUndefined();
  },
);
