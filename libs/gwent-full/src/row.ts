export const ROWS = ['melee', 'ranged', 'siege'] as const;
export type Row = (typeof ROWS)[number];

/** What a unit's `row` may say. An agile unit goes to melee or ranged, as its player chooses. */
export const UNIT_ROWS = [...ROWS, 'agile'] as const;

export const AGILE_ROWS = ['melee', 'ranged'] as const;

export function byRow<T>(make: (row: Row) => T): Record<Row, T> {
  return { melee: make('melee'), ranged: make('ranged'), siege: make('siege') };
}
