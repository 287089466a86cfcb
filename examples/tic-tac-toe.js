import { defineGame } from 'gemfall/game';

const MARKS = ['X', 'O'];
// Cells are numbered from 1 to 9, row by row.
const ROWS = ['123', '456', '789'];
const LINES = [...ROWS, '147', '258', '369', '159', '357'].map((line) => [...line].map(Number));
const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export default defineGame({
  id: 'tic-tac-toe',
  name: 'Tic-tac-toe',

  // A cell holds the seat that marked it, or null.
  setUp: () => ({ cells: Array(9).fill(null), turn: 0 }),

  toMove: ({ turn }) => [turn],

  legalMoves: ({ cells }) =>
    CELLS.filter((cell) => cells[cell - 1] === null).map((cell) => ({ type: 'mark', cell })),

  play: ({ cells }, seat, { cell }) => ({ cells: cells.with(cell - 1, seat), turn: 1 - seat }),

  result({ cells, turn }) {
    const last = 1 - turn;
    const isWon = LINES.some((line) => line.every((cell) => cells[cell - 1] === last));
    if (isWon) return { winner: last };
    return cells.includes(null) ? null : { winner: null };
  },

  draw({ cells }) {
    const rows = ROWS.map((row) => [...row].map((cell) => MARKS[cells[cell - 1]] ?? cell));
    return rows.map((row) => ` ${row.join(' | ')}`).join('\n---+---+---\n');
  },
});
