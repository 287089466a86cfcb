// This folder holds the rules, so the rest of the page loads it only with `import()`.
import { BUILT_IN, explain, type Explanation, type SignedVerdict } from '#games';
import { type ProofReport, unchecked } from '../proof/report.js';

export function reportOf(
  status: SignedVerdict['status'],
  { heading, vouched, outcome, wrong, proved, notProved }: Explanation,
): ProofReport {
  if (status === 'unreadable') return unchecked(heading, ...wrong);
  const isLesser = status === 'holds' && !vouched;
  const told = { summary: heading, outcome, details: wrong, proved, notProved };
  return { status: isLesser ? 'self-consistent' : status, ...told };
}

/** `game` is the one that was played, where that is known. `names` are by seat. */
export function reportOnMatch(
  verdict: SignedVerdict,
  game: string | undefined,
  names?: readonly string[],
): ProofReport {
  if (verdict.status === 'unreadable' && game !== undefined && !isBuiltIn(game))
    return verdict.restFits ? REST_FITS : LACKS_RULES;
  const report = reportOf(verdict.status, explain(verdict, names));
  if (verdict.status !== 'broken' || verdict.version === null) return report;
  return { ...report, details: [`At event ${verdict.version} of the log: ${verdict.reason}`] };
}

export const isBuiltIn = (game: string): boolean => BUILT_IN.some(({ id }) => id === game);

export const LACKS_RULES = unchecked(
  "This browser does not have this game's rules.",
  "It has only those of the built-in games, so nothing was checked. The command gemfall verify can check it, when it is given the game's file with --game.",
);

const REST_FITS = unchecked(
  "This browser does not have this game's rules.",
  "The log is whole and fits all that this browser kept, but the options, the deal and the moves were not checked. The command gemfall verify can check them, when it is given the game's file with --game.",
);
