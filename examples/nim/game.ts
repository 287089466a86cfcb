// A game whose board is written in React: see board.tsx.
import { defineGame } from 'gemfall/game';

export default defineGame({
  id: 'nim',
  name: 'Nim',
  rules: 'Take as many gems as you like from one row. Whoever takes the last gem wins.',
  board: './board.tsx',

  setUp: () => ({ rows: [3, 4, 5], turn: 0 }),

  toMove: ({ turn }) => [turn],

  legalMoves: ({ rows }) =>
    rows.flatMap((gems, index) =>
      Array.from({ length: gems }, (_, fewer) => ({
        type: 'take',
        row: index + 1,
        gems: fewer + 1,
      })),
    ),

  play: ({ rows }, seat, { row, gems }) => ({
    rows: rows.map((left, index) => (index === row - 1 ? left - gems : left)),
    turn: 1 - seat,
  }),

  result: ({ rows, turn }) => (rows.some((gems) => gems > 0) ? null : { winner: 1 - turn }),

  draw: ({ rows }) => rows.map((gems, index) => `${index + 1}: ${'* '.repeat(gems)}`).join('\n'),

  describeMove: ({ row, gems }) => `take ${gems} from row ${row}`,
});
