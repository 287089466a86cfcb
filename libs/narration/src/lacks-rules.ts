/**
 * Whether a refusal says that a match's rules are not loaded, or were edited. That has the code of
 * an outage, but waiting will not mend it.
 */
export function lacksRules(error: unknown): boolean {
  const unavailable = error instanceof Error && 'code' in error && error.code === 'unavailable';
  return unavailable && /\brules of\b/i.test(error.message);
}
