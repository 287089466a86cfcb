// Whether a move that was sent may be played: it is one of those listed, or the game checks it.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { stringify } from 'safe-stable-stringify';
import { invalid, type Refusal, refusal } from '#refusal';
import { pathOf } from './answers.js';
import { sketch } from './broken-rule.js';
import type { Move, Seat } from './definition.js';
import { MOST_MOVE_BYTES } from './limits.js';
import { isMove, legalOne, moveKey, whyUnsendable } from './moves.js';
import { isRecord, type Path, placesIn, valueAt, withValueAt } from './places.js';
import { bytesIn } from './plain-json.js';
import type { Rules } from './rules.js';

/** The same for every move, since a reason could tell of what the seat cannot see. */
export const NOT_LISTED = refusal(
  'illegal-move',
  'That is not a legal move. Send one of legalMoves.',
);

const TOO_LARGE = invalid([
  { path: [], detail: `must be at most ${MOST_MOVE_BYTES} bytes of JSON` },
]);

/** The move as it is played and logged, or why not. Tell them apart by `move`. */
export type Admitted = { readonly move: Move } | Refusal;

export function admit(
  rules: Rules,
  state: unknown,
  { seat, move: sent }: { readonly seat: Seat; readonly move: Move },
  legalMoves: () => readonly Move[],
): Admitted {
  const { definition } = rules;
  const listed = definition.refuse ? [] : legalMoves();
  const asListed = (move: Move): Admitted => {
    const legal = legalOne(listed, move);
    return legal ? { move: legal } : NOT_LISTED;
  };
  const asSent = asListed(sent);
  if ('move' in asSent || !definition.moveSchema) return asSent;

  const read = settledBySchema(rules, sent);
  if (!('move' in read)) return read;
  if (!definition.refuse) return asListed(read.move);
  const why = rules.refuse(state, seat, read.move);
  return why === null ? read : refusal('illegal-move', why);
}

/** What a sender is told of a move that was turned down, on one line. */
export function wordsIn({ faults, reason }: Refusal): string {
  const lines = faults?.map(
    ({ path, detail }) => `${path.map(String).join('.') || 'move'}: ${detail}`,
  );
  return lines?.join('; ') ?? reason;
}

/** A replay puts the logged move through the schema again, so a second pass must change nothing. */
export function settledBySchema(rules: Rules, sent: Move): Admitted {
  const read = readBySchema(rules, sent);
  if (!('move' in read)) return read;
  const again = readBySchema(rules, read.move);
  if (!('move' in again) || moveKey(again.move) === moveKey(read.move)) return again;
  throw rules.broken(
    'moveSchema',
    `It turns ${sketch(read.move)}, which it gave itself, into ${sketch(again.move)}. A move is logged as the schema gives it, so leave such changes to play.`,
  );
}

function readBySchema(rules: Rules, sent: Move): Admitted {
  if (bytesIn(moveKey(sent)) > MOST_MOVE_BYTES) return TOO_LARGE;
  const unsendable = whyUnsendable(sent);
  if (unsendable !== null) return invalid([{ path: [], detail: `is not a move: ${unsendable}` }]);

  const checked = validated(rules, sent);
  if (checked.issues)
    return invalid(checked.issues.map((issue) => ({ path: pathOf(issue), detail: issue.message })));

  // Its keys are sorted, since a game can tell their order, which an export need not keep.
  const text = stringify(checked.value) ?? 'null';
  const move: unknown = JSON.parse(text);
  if (!isMove(move))
    throw rules.broken('moveSchema', `It gave ${sketch(move)}. Give a move, with a string type.`);
  if (bytesIn(text) > MOST_MOVE_BYTES) return TOO_LARGE;
  const unknown = droppedFrom(sent, move).map((path) => ({ path, detail: 'is not a known field' }));
  return unknown.length > 0 ? invalid(unknown) : { move };
}

/** A null field counts as left out, except where the schema misses it. */
function validated(rules: Rules, sent: Move): StandardSchemaV1.Result<unknown> {
  const text = moveKey(sent);
  const plain = rules.moveSchema(text);
  if (!plain.issues) return plain;
  const faulty = plain.issues.map(pathOf);
  const isMissed = (path: Path): boolean =>
    faulty.some((start) => start.every((key, depth) => key === path[depth]));
  // The server has made each null field undefined by now, but has kept its key.
  const withNulls = placesIn(sent)
    .filter(({ path, value }) => (value ?? null) === null && isMissed(path))
    .reduce<unknown>((move, { path }) => withValueAt(move, path, null), JSON.parse(text));
  const again = stringify(withNulls) ?? text;
  return again === text ? plain : rules.moveSchema(again);
}

/**
 * Many schemas drop what they do not know, and a misspelt field would then do nothing. A schema may
 * also sort a list, so a field is known if any item of its list has kept it.
 */
function droppedFrom(sent: Move, read: Move): Path[] {
  const inAnyItem = (path: Path): string =>
    JSON.stringify(path.map((key) => (typeof key === 'number' ? 0 : key)));
  const kept = new Set(placesIn(read).map(({ path }) => inAnyItem(path)));
  return placesIn(sent)
    .filter(({ path, value }) => (value ?? null) !== null && !kept.has(inAnyItem(path)))
    .map(({ path }) => path)
    .filter(
      (path) => typeof path.at(-1) === 'string' && isRecord(valueAt(read, path.slice(0, -1))),
    );
}
