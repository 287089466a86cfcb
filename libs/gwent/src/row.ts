export const ROWS = ['melee', 'ranged', 'siege'] as const;
/** One of the three lines on each side of the board. */
export type Row = (typeof ROWS)[number];

export type ByRow<T> = Readonly<Record<Row, T>>;

export function byRow<T>(valueFor: (row: Row) => T): ByRow<T> {
  return { melee: valueFor('melee'), ranged: valueFor('ranged'), siege: valueFor('siege') };
}
