// What a bot's program may print, and the answers to its questions.
import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import {
  check,
  type ForwardModel,
  GameFault,
  type GameResult,
  MOST_SEATS,
  type Move,
  ranksIn,
  type Seat,
  seatViewer,
  winnerBy,
} from '#match';
import { whyRefused } from './arena-log.js';
import { type Failed, illegal, type KnownGame } from './turn.js';

const lineSchema = z.object({ ask: z.unknown().optional(), move: z.unknown().optional() });
const present = z.unknown().refine((value) => value !== undefined, 'is required');

type Ask =
  | { readonly ask: 'imagine' }
  | { readonly ask: 'play'; readonly state: unknown; readonly seat: Seat; readonly move: unknown }
  | { readonly ask: 'view'; readonly state: unknown; readonly seat: Seat };

/** By the number of seats, less one. */
const ASK_SCHEMAS = Array.from({ length: MOST_SEATS }, (_, last): z.ZodType<Ask> => {
  const seat = z.int().min(0).max(last);
  return z.discriminatedUnion(
    'ask',
    [
      z.object({ ask: z.literal('imagine') }),
      z.object({ ask: z.literal('play'), state: present, seat, move: present }),
      z.object({ ask: z.literal('view'), state: present, seat }),
    ],
    'must be "imagine", "play" or "view"',
  );
});

type Teams = readonly number[];
export type Model = ForwardModel<unknown, Move>;

export const quoted = (text: string): string =>
  `\`${text.slice(0, 100)}${text.length > 100 ? '…' : ''}\``;

/** A line that is no message, and so may or may not be meant as an answer. */
type Stray = Failed & { readonly isStray: true };

const stray = (reason: string): Stray => ({ ...illegal(reason), isStray: true });

export function parseLine(
  line: string,
  teams: Teams,
): Ask | { readonly move: unknown } | Stray | Failed {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return stray(
      `printed ${quoted(line)}, which is not JSON. Keep a message on one line, and print notes to stderr`,
    );
  }
  const { ask, move } = lineSchema.safeParse(json).data ?? {};
  if (ask === undefined || ask === null)
    return move === undefined
      ? stray(`printed ${quoted(line)}, which is neither {"move": …} nor {"ask": …}`)
      : { move };
  const checked = check(ASK_SCHEMAS[teams.length - 1] ?? z.never(), json);
  if ('value' in checked) return checked.value;
  const faults = checked.faults.map(({ path, detail }) => `${path.join('.')} ${detail}`);
  return illegal(`printed ${quoted(line)}, in which ${faults.join('; ')}`);
}

/** The line that answers an ask. A fault in `imagine` is the game's own, and is thrown. */
export function answerTo(
  ask: Ask,
  game: KnownGame,
  model: Model,
  teams: Teams,
): { readonly line: object } | Failed {
  if (ask.ask === 'imagine') return { line: stateLine(model, model.imagine(), teams) };
  const { state, seat } = ask;
  try {
    if (ask.ask === 'view') return { line: { type: 'view', view: viewOf(game, model, ask) } };
    const admitted = admit(model, ask);
    if ('move' in admitted)
      return { line: stateLine(model, model.play(state, seat, admitted.move), teams) };
    return illegal(
      `asked to play ${quoted(keyOf(ask.move))}, which is not legal for seat ${seat} in that state${admitted.why}`,
    );
  } catch (error) {
    // The state is the bot's word, and the rules were not written for what it may have made up.
    const cause = String(error instanceof GameFault ? error.cause : error).slice(0, 200);
    const task = ask.ask === 'view' ? 'for a view of' : 'to play from';
    return illegal(`asked ${task} a state on which the rules threw ${cause}`);
  }
}

function viewOf(
  game: KnownGame,
  model: Model,
  { state, seat }: Extract<Ask, { ask: 'view' }>,
): unknown {
  if (model.view) return model.view(state, seat);
  if (typeof state !== 'object' || state === null) throw new TypeError('A state is an object.');
  return game.view?.(state, seatViewer(seat));
}

/** The move as the model takes it: one that it lists, or any that passes a game's own check. */
function admit(
  model: Model,
  { state, seat, move }: Extract<Ask, { ask: 'play' }>,
): { readonly move: Move } | { readonly why: string } {
  if (model.result(state) || !model.toMove(state).includes(seat)) return { why: '' };
  if (model.admit) {
    const admitted = model.admit(state, seat, move);
    return 'move' in admitted ? admitted : { why: `. ${whyRefused(admitted)}` };
  }
  const key = keyOf(move);
  const listed = model.legalMoves(state, seat).find((legal) => keyOf(legal) === key);
  return listed ? { move: listed } : { why: '' };
}

function stateLine(model: Model, state: unknown, teams: Teams): object {
  const result = model.result(state);
  const toMove = result ? [] : model.toMove(state);
  const legalMoves = teams.map((_, seat) =>
    toMove.includes(seat) ? model.legalMoves(state, seat) : [],
  );
  return { type: 'state', state, toMove, legalMoves, result: result && ranked(result, teams) };
}

/** A game gives a winner or ranks, and a bot gets both, as it does at the end. */
function ranked(result: GameResult, teams: Teams): object {
  const ranks = ranksIn(result, teams);
  return { winner: winnerBy(ranks), ranks, scores: result.scores, text: result.text };
}

/** Equal for two moves whatever the order of their keys, and whether a field is null or missing. */
const keyOf = (move: unknown): string =>
  stringify(move, (_key, value: unknown) => value ?? undefined) ?? 'null';
