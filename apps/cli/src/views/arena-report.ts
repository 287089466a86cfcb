import { printable } from '#narration';
import type { Report } from '../arena/standings.js';
import { wrapped } from './text.js';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function reportLines(
  report: Report & { game: string; seed: string; names: readonly [string, string] },
): string[] {
  const {
    game,
    seed,
    names,
    matches,
    wins,
    draws,
    interval95,
    msPerMove,
    forfeits,
    firstForfeits,
  } = report;
  const sides = ([0, 1] as const).flatMap((side) => [
    printable(names[side]),
    `  won ${wins[side]}: ${percent(wins[side] / matches)} (95% interval ${interval95[side].map(percent).join(' to ')}), ${msPerMove[side] ?? '?'} ms a move`,
    ...(forfeits[side] > 0 ? [`  forfeited ${forfeits[side]}`] : []),
    ...firstForfeits
      .filter(({ contestant }) => contestant === side)
      .slice(0, 5)
      .flatMap(({ match, reason }) => wrapped(printable(reason), `    match ${match}: `)),
  ]);
  return [printable(`${game}, ${matches} played, seed ${seed}`), ...sides, `drawn ${draws}`];
}
