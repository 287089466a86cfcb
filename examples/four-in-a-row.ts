import { defineGame, type Seat } from 'gemfall/game';

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const HEIGHT = 6;
const DISCS = ['X', 'O'];
/** Across, up, and the two diagonals. */
const DIRECTIONS = [
  { right: 1, up: 0 },
  { right: 0, up: 1 },
  { right: 1, up: 1 },
  { right: 1, up: -1 },
];

/** Each column's discs from the bottom up, each named by the seat that dropped it. */
type Columns = readonly (readonly Seat[])[];

interface State {
  readonly columns: Columns;
  readonly turn: Seat;
  /** Noted by `play`, which need only look around the new disc. */
  readonly winner: Seat | null;
}

function discsIn(columns: Columns, column: number): readonly Seat[] {
  return columns[column - 1] ?? [];
}

/** Rows count from 0 at the bottom. There is no disc in an empty place, or off the board. */
function discAt(columns: Columns, column: number, row: number): Seat | undefined {
  return column >= 1 && row >= 0 ? discsIn(columns, column)[row] : undefined;
}

/** Whether the top disc of a column is one of four in a row. */
function makesFour(columns: Columns, column: number, seat: Seat): boolean {
  const row = discsIn(columns, column).length - 1;
  const run = (right: number, up: number): number => {
    let steps = 1;
    while (discAt(columns, column + right * steps, row + up * steps) === seat) steps++;
    return steps - 1;
  };
  return DIRECTIONS.some(({ right, up }) => run(right, up) + 1 + run(-right, -up) >= 4);
}

export default defineGame({
  id: 'four-in-a-row',
  name: 'Four in a row',
  share: true,
  board: new URL('four-in-a-row-board.js', import.meta.url),

  setUp: (): State => ({ columns: COLUMNS.map(() => []), turn: 0, winner: null }),

  toMove: ({ turn }) => [turn],

  legalMoves: ({ columns }) =>
    COLUMNS.filter((column) => discsIn(columns, column).length < HEIGHT).map((column) => ({
      type: 'drop',
      column,
    })),

  play(state, seat, { column }): State {
    const columns = state.columns.with(column - 1, [...discsIn(state.columns, column), seat]);
    const winner = makesFour(columns, column, seat) ? seat : null;
    return { columns, turn: seat === 0 ? 1 : 0, winner };
  },

  result({ columns, winner }) {
    const isOver = winner !== null || columns.every((discs) => discs.length === HEIGHT);
    return isOver ? { winner } : null;
  },

  draw({ columns }) {
    const rows = Array.from({ length: HEIGHT }, (_, row) =>
      columns.map((discs) => discs[row]).map((seat) => (seat === undefined ? '.' : DISCS[seat])),
    );
    return [...rows.toReversed(), COLUMNS].map((row) => row.join(' ')).join('\n');
  },
});
