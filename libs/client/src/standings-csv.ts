import { csvFile, guarded } from './csv.js';
import type { Standing } from './shapes.js';

const FIGURES = ['points', 'wins', 'draws', 'losses', 'byes', 'tieBreak'] as const;

/** A tournament's standings, as a file that a spreadsheet opens with every name as text. */
export function standingsToCsv(standings: readonly Standing[]): string {
  const lines = standings.map((standing) => [
    standing.rank,
    guarded(standing.name),
    ...FIGURES.map((figure) => standing[figure]),
    standing.playerId,
    String(standing.withdrawn),
  ]);
  return csvFile([['rank', 'name', ...FIGURES, 'playerId', 'withdrawn'], ...lines]);
}
