import { join } from 'node:path';
import type { AnyMatch, Examination, Proofs, Verdict } from '#client';
import { saveEvidence } from './evidence.js';

/** The client would wait out an outage, but the result is held back meanwhile. */
const PATIENCE_MS = 15_000;

/** What came of checking a match on this machine. */
export interface Audit {
  readonly verdict: Verdict;
  /** Of a match that does not hold: the folder that shows it, unless that could not be written. */
  readonly evidence?: string;
}

/** Checks a player's matches as they end, and saves the evidence against any that does not hold. */
export class Auditor {
  constructor(
    private readonly proofs: Proofs,
    private readonly dataFolder: string,
    private readonly games: readonly string[],
  ) {}

  /** It never throws. A broken match makes the command exit with 1, as `gemfall verify` does. */
  async audit(match: AnyMatch, leaving: AbortSignal): Promise<Audit> {
    const signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), leaving]);
    let found: Examination;
    try {
      found = await this.proofs.examine(match.id, { signal });
    } catch (error) {
      const cause = error instanceof Error && !signal.aborted ? ` ${error.message}` : '';
      const reason = leaving.aborted
        ? 'The check was interrupted.'
        : `The server did not send the match's log.${cause}`;
      return { verdict: { status: 'unreadable', reason } };
    }
    const verdict = heldToResult(found.verdict, match);
    if (verdict.status !== 'broken') return { verdict };
    process.exitCode = 1;
    const saving = saveEvidence(join(this.dataFolder, 'evidence'), found.evidence, this.games);
    return { verdict, evidence: await saving.catch(() => undefined) };
  }
}

/** A log that holds vouches for nothing if the player was told another result. */
function heldToResult(verdict: Verdict, { result }: AnyMatch): Verdict {
  if (verdict.status !== 'holds') return verdict;
  if (verdict.result?.winner === result?.winner && verdict.result?.reason === result?.reason)
    return verdict;
  const reason = 'The log is a legal match, but its result is not the one that you were told.';
  return { status: 'broken', kind: 'rewritten', version: null, reason };
}
