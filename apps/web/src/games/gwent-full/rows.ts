export const ROWS = ['melee', 'ranged', 'siege'] as const;
export type RowName = (typeof ROWS)[number];
