// What a bot's program may print, and the answers to its questions.
import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import {
  check,
  type ForwardModel,
  GameFault,
  type Move,
  type Pair,
  pairOf,
  seatSchema,
} from '#match';
import type { Failure } from './bout.js';

const lineSchema = z.object({ ask: z.unknown().optional(), move: z.unknown().optional() });
const present = z.unknown().refine((value) => value !== undefined, 'is required');
const askSchema = z.discriminatedUnion(
  'ask',
  [
    z.object({ ask: z.literal('imagine') }),
    z.object({ ask: z.literal('play'), state: present, seat: seatSchema, move: present }),
  ],
  'must be "imagine" or "play"',
);

type Ask = z.infer<typeof askSchema>;
interface Failed {
  readonly failure: Failure;
}
export type Model = ForwardModel<unknown, Move>;

export const illegal = (reason: string): Failed => ({
  failure: { kind: 'illegal', reason, stack: null },
});

export const quoted = (text: string): string =>
  `\`${text.slice(0, 100)}${text.length > 100 ? '…' : ''}\``;

export function parseLine(line: string): Ask | { readonly move: unknown } | Failed {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return illegal(
      `printed ${quoted(line)}, which is not JSON. Keep a message on one line, and print notes to stderr`,
    );
  }
  const { ask, move } = lineSchema.safeParse(json).data ?? {};
  if (ask === undefined || ask === null)
    return move === undefined
      ? illegal(`printed ${quoted(line)}, which is neither {"move": …} nor {"ask": …}`)
      : { move };
  const checked = check(askSchema, json);
  if ('value' in checked) return checked.value;
  const faults = checked.faults.map(({ path, detail }) => `${path.join('.')} ${detail}`);
  return illegal(`printed ${quoted(line)}, in which ${faults.join('; ')}`);
}

/** The line that answers an ask. A fault in `imagine` is the game's own, and is thrown. */
export function answerTo(ask: Ask, model: Model): { readonly line: object } | Failed {
  if (ask.ask === 'imagine') return { line: stateLine(model, model.imagine()) };
  const { state, seat } = ask;
  try {
    const key = keyOf(ask.move);
    const move = stateLine(model, state).legalMoves[seat].find((legal) => keyOf(legal) === key);
    if (move) return { line: stateLine(model, model.play(state, seat, move)) };
    return illegal(
      `asked to play ${quoted(key)}, which is not legal for seat ${seat} in that state`,
    );
  } catch (error) {
    // The state is the bot's word, and the rules were not written for what it may have made up.
    const cause = String(error instanceof GameFault ? error.cause : error).slice(0, 200);
    return illegal(`asked to play from a state on which the rules threw ${cause}`);
  }
}

function stateLine(
  model: Model,
  state: unknown,
): { readonly legalMoves: Pair<readonly Move[]>; readonly [field: string]: unknown } {
  const result = model.result(state);
  const toMove = result ? [] : model.toMove(state);
  const legalMoves = pairOf((seat) => (toMove.includes(seat) ? model.legalMoves(state, seat) : []));
  return { type: 'state', state, toMove, legalMoves, result };
}

/** Equal for two moves whatever the order of their keys, and whether a field is null or missing. */
const keyOf = (move: unknown): string =>
  stringify(move, (_key, value: unknown) => value ?? undefined) ?? 'null';
