import { printableLines } from './printable.js';
import { describeMove, layOut, plainNarrator } from './plain.js';

it.each([
  [{ column: 3, type: 'drop' }, 'drop, column 3'],
  [{ type: 'pass' }, 'pass'],
  [{ type: 'playCard', faceDown: true, target: null }, 'play card, face down yes, target none'],
  [{ type: 'move', from: [0, 1], to: { x: 2, y: 3 } }, 'move, from (0, 1), to (x 2, y 3)'],
  [{ type: 'say', 'a\u001B[H': 'b\nc' }, 'say, a�[H b�c'],
  [{ cards: 2 }, 'cards 2'],
  [0, '0'],
])('puts the move %j into words', (move, words) => expect(describeMove(move)).toBe(words));

it('tells a move as far as it is shown', () => {
  const cast = { you: 0, seats: [{ type: 'player' }, { type: 'player', name: 'Kim' }] };
  const tell = (data) => plainNarrator.tell({ type: 'MoveMade', data }, cast);
  expect(tell({ seat: 0, move: { type: 'pass' } })).toBe('You move: pass.');
  expect(tell({ seat: 1 })).toBe('Kim moves, unseen.');
});

it('lays out equally long lists as a grid, and others by their place', () => {
  const text = (words) => ({ kind: 'text', text: words });
  expect(
    layOut([
      ['X', null],
      [0, ''],
    ]),
  ).toEqual({
    kind: 'grid',
    rows: [
      ['X', '·'],
      ['0', '·'],
    ],
  });
  expect(layOut([[1, 2], []]).fields).toEqual([
    { label: '0', value: text('1, 2') },
    { label: '1', value: text('none') },
  ]);
  expect([0, null, false].map(layOut)).toEqual(['0', 'none', 'no'].map(text));
});

it("keeps a drawing's lines, and nothing else that moves a cursor", () => {
  expect(printableLines(' a\tb\r\n\n\u001B[2Jc\rd\n')).toEqual([' a      b', '', '�[2Jc�d']);
});
