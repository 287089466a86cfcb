// Whether a move that was sent may be played: it is one of those listed, or the game checks it.
import { stringify } from 'safe-stable-stringify';
import { type Fault, invalid, type Refusal, refusal } from '#refusal';
import { pathOf } from './answers.js';
import { sketch } from './broken-rule.js';
import type { Move, Seat } from './definition.js';
import { MOST_MOVE_BYTES } from './limits.js';
import { isMove, legalOne, moveKey, whyUnsendable } from './moves.js';
import { bytesIn } from './plain-json.js';
import type { Rules } from './rules.js';

/** The same for every move, since a reason could tell of what the seat cannot see. */
const NOT_LISTED = refusal('illegal-move', 'That is not a legal move. Send one of legalMoves.');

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

/** A replay puts the logged move through the schema again, so a second pass must change nothing. */
function settledBySchema(rules: Rules, sent: Move): Admitted {
  const read = readBySchema(rules, sent);
  if (!('move' in read)) return read;
  const again = readBySchema(rules, read.move);
  if (!('move' in again) || stringify(again.move) === stringify(read.move)) return again;
  throw rules.broken(
    'moveSchema',
    `It turns ${sketch(read.move)}, which it gave itself, into ${sketch(again.move)}. A move is logged as the schema gives it, so leave such changes to play.`,
  );
}

function readBySchema(rules: Rules, sent: Move): Admitted {
  const text = moveKey(sent);
  if (bytesIn(text) > MOST_MOVE_BYTES)
    return invalid([{ path: [], detail: `must be at most ${MOST_MOVE_BYTES} bytes of JSON` }]);
  const unsendable = whyUnsendable(sent);
  if (unsendable !== null) return invalid([{ path: [], detail: `is not a move: ${unsendable}` }]);

  // A null field counts as left out, unless the schema insists on it.
  const plain = rules.moveSchema(text);
  const withNulls = stringify(sent, (_key, value: unknown) => value ?? null) ?? text;
  const checked = plain.issues && withNulls !== text ? rules.moveSchema(withNulls) : plain;
  if (checked.issues)
    return invalid(checked.issues.map((issue) => ({ path: pathOf(issue), detail: issue.message })));

  // Its keys are sorted, since a game can tell their order, which an export need not keep.
  const move: unknown = JSON.parse(stringify(checked.value) ?? 'null');
  if (!isMove(move))
    throw rules.broken('moveSchema', `It gave ${sketch(move)}. Give a move, with a string type.`);
  // Many schemas drop what they do not know, and a misspelt field would then do nothing.
  const unknown = Object.keys(JSON.parse(text) as object).flatMap((key): Fault[] =>
    Object.hasOwn(move, key) ? [] : [{ path: [key], detail: 'is not a known field' }],
  );
  return unknown.length > 0 ? invalid(unknown) : { move };
}
