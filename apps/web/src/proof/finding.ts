/** A verdict as the page tells it. Only the verifier's own finding of a forgery is `broken`. */
export interface Finding {
  readonly status: 'holds' | 'broken' | 'unchecked';
  /** What went wrong, or how much the verdict is worth, in a few words. */
  readonly summary: string;
  /** Paragraphs, which can quote a forger. */
  readonly details: readonly string[];
  readonly proved: readonly string[];
  readonly notProved: readonly string[];
}

export const NO_VERIFIER =
  'The verifier could not be loaded. Check your connection, and reload the page.';

export function unchecked(summary: string, ...details: string[]): Finding {
  return { status: 'unchecked', summary, details, proved: [], notProved: [] };
}

export function withDetails(finding: Finding, ...details: string[]): Finding {
  return { ...finding, details: [...finding.details, ...details] };
}
