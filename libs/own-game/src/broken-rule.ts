import { stringify } from 'safe-stable-stringify';

/** A game did what no game may. The message is for its author, and says how to mend it. */
export class BrokenRule extends Error {
  override readonly name = 'BrokenRule';
}

/** V8's words for a write to what is frozen. */
const FROZEN_WRITE = /read only property|not extensible|Cannot (delete|redefine) property/;

/** What a game threw. A write to a frozen value is given its meaning, and keeps its line. */
export function explained(thrown: unknown): unknown {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  if (name !== 'TypeError' || !message || !FROZEN_WRITE.test(message)) return thrown;
  const rule = new BrokenRule(
    `It changed in place what it was given (${message}). Change a copy instead, such as structuredClone(state) or list.toSorted(). { ...state } copies only the top level, and not the lists and objects inside it.`,
  );
  rule.stack = stack?.replace(`${name}: ${message}`, () => `${rule.name}: ${rule.message}`);
  return rule;
}

/** The start of a value, for a message. */
export function sketch(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  const text = (typeof value === 'number' ? undefined : stringify(value)) ?? String(value);
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}
