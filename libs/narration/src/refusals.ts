import { printable } from './printable.js';

/** The first sentence of a refusal says what happened. The rest tells a programmer what to send. */
export function whatHappened({ message }: Error): string {
  return printable(message.replace(/(?<=\.) [A-Z].*/s, ''));
}

/**
 * Whether a refusal says that a match's rules are not loaded, or were edited. That has the code of
 * an outage, but waiting will not mend it.
 */
export function lacksRules(error: unknown): boolean {
  const unavailable = error instanceof Error && 'code' in error && error.code === 'unavailable';
  return unavailable && /\brules of\b/i.test(error.message);
}
