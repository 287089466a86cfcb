import type { Plan } from '#own-game';
import { GameFileError } from '../game-file-error.js';
import { checkGame } from './check-game.js';
import { reportOf } from './report.js';

const BRIEFLY: Plan = { seed: 'start-up', matches: 5, seconds: 0.5, options: {}, brief: true };

/**
 * The short check before games are served. It throws a `GameFileError` for a broken one, and
 * returns warnings: a move that throws or never returns fails by itself, so it stops no server.
 */
export async function vetGames(sources: readonly string[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const source of sources) {
    const verdict = await checkGame(source, BRIEFLY);
    const advice = `For a longer check, run: gemfall check ${source}`;
    const faults = [...verdict.survived];
    if ('finding' in verdict) {
      const { finding } = verdict;
      if (finding.kind === 'options') {
        warnings.push(
          `${source} was not tried out, because it needs options.`,
          `${advice} --option …`,
        );
      } else if (finding.kind === 'slow' && finding.moves.length > 0) {
        faults.push(finding);
      } else {
        throw new GameFileError([`${source} cannot be served.`, ...reportOf(finding), advice]);
      }
    }
    for (const finding of faults.slice(0, 1)) {
      warnings.push(`Warning: ${source} is served, but has a fault.`, ...reportOf(finding));
    }
  }
  return warnings;
}
