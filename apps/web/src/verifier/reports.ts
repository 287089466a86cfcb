// This folder holds the rules, so the rest of the page loads it only with `import()`.
import { explain, type Explanation, type SignedVerdict, type TournamentVerdict } from '#games';
import { type ProofReport, unchecked } from '../proof/report.js';

export { claimedSetup, isBuiltIn } from '#games';

export function reportOf(
  verdict: SignedVerdict | TournamentVerdict,
  { heading, vouched, intact, outcome, wrong, proved, notProved }: Explanation,
): ProofReport {
  if (verdict.status === 'unreadable' && !verdict.rest) return unchecked(heading, ...wrong);
  const told = { summary: heading, outcome, details: wrong, proved, notProved };
  if (verdict.status === 'broken') return { status: 'broken', ...told };
  return { status: vouched ? 'holds' : intact ? 'intact' : 'self-consistent', ...told };
}

/** `names` are by seat. */
export function reportOnMatch(verdict: SignedVerdict, names?: readonly string[]): ProofReport {
  const report = reportOf(verdict, explain(verdict, names));
  if (verdict.status !== 'broken' || verdict.version === null) return report;
  return { ...report, details: [`At event ${verdict.version} of the log: ${verdict.reason}`] };
}
