/** A verdict as the page tells it. Only the verifier's own discovery of a forgery is `broken`. */
export interface ProofReport {
  /** A log is `self-consistent` if it is a legal match, but nothing vouches for its end. */
  readonly status: 'holds' | 'self-consistent' | 'broken' | 'unchecked';
  /** Who won, by a log that is a legal match. */
  readonly outcome?: string | null;
  /** What went wrong, or how much the verdict is worth, in a few words. */
  readonly summary: string;
  /** Paragraphs, which can quote a forger. */
  readonly details: readonly string[];
  readonly proved: readonly string[];
  readonly notProved: readonly string[];
}

/** A log that only agrees with itself looks like one that was not checked, and never like a success. */
export const toneOf = ({ status }: ProofReport): 'holds' | 'broken' | 'unchecked' =>
  status === 'self-consistent' ? 'unchecked' : status;

export const NO_VERIFIER =
  'The verifier could not be loaded. Check your connection, and reload the page.';

export function unchecked(summary: string, ...details: string[]): ProofReport {
  return { status: 'unchecked', summary, details, proved: [], notProved: [] };
}

export function withDetails(report: ProofReport, ...details: string[]): ProofReport {
  return { ...report, details: [...report.details, ...details] };
}
