import { stringify } from 'safe-stable-stringify';
import { BrokenRule, sketch } from './broken-rule.js';
import type { Move } from './definition.js';
import { MOST_LEGAL_MOVES, MOST_MOVE_BYTES } from './limits.js';
import { roundTrip } from './plain-json.js';

// What the server lets through in the body of a request.
const MOST_DEPTH = 16;
const MOST_FIELDS = 100;

/** Equal for two moves whatever the order of their keys, and whether a field is null or missing. */
export function moveKey(move: unknown): string {
  return stringify(move, (_key, value: unknown) => value ?? undefined) ?? '';
}

/** The legal move that equals this one, if there is any. */
export function legalOne(legal: readonly Move[], move: unknown): Move | undefined {
  const key = moveKey(move);
  return legal.find((candidate) => moveKey(candidate) === key);
}

/** What `legalMoves` answered, as requests would send it. */
export function asMoves(answer: unknown): readonly Move[] {
  if (!Array.isArray(answer))
    throw new BrokenRule(`It returned ${sketch(answer)}. Return an array of moves.`);
  if (answer.length > MOST_LEGAL_MOVES) {
    throw new BrokenRule(
      `It returned ${answer.length} moves, and the limit is ${MOST_LEGAL_MOVES}. Split the turn into several smaller moves.`,
    );
  }
  return Object.freeze(Array.from(answer, asMove));
}

function asMove(item: unknown): Move {
  const move = roundTrip(item ?? null, 'move', MOST_MOVE_BYTES);
  if (!isMove(move)) {
    throw new BrokenRule(
      `It listed ${sketch(item)}. Make each move an object with a string type, such as { type: 'pass' }.`,
    );
  }
  const reason = whyUnsendable(move);
  if (reason === null) return move;
  throw new BrokenRule(`No request could send the move ${sketch(move)}: ${reason}`);
}

export function isMove(json: unknown): json is Move {
  return (
    typeof json === 'object' && json !== null && 'type' in json && typeof json.type === 'string'
  );
}

/** Why the server would turn this JSON away, and what to do about it, or null. */
export function whyUnsendable(json: unknown, depth = 0): string | null {
  if (typeof json === 'string' && (!json.isWellFormed() || json.includes('\0')))
    return 'its text holds a NUL or half a surrogate pair. Split text with Array.from, not by index.';
  if (typeof json !== 'object' || json === null) return null;
  if (depth >= MOST_DEPTH) return `it is nested more than ${MOST_DEPTH} deep. Flatten it.`;
  const fields: [string, unknown][] = Object.entries(json);
  if (!Array.isArray(json) && fields.length > MOST_FIELDS)
    return `it has more than ${MOST_FIELDS} fields. Use an array.`;
  for (const [key, value] of fields) {
    if (key in Object.prototype) return `every object inherits "${key}". Rename that field.`;
    const reason = whyUnsendable(key) ?? whyUnsendable(value, depth + 1);
    if (reason !== null) return reason;
  }
  return null;
}
