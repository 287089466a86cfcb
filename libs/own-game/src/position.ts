import { type GameResult, ownTeams } from '#ranking';
import { admit, wordsIn } from './admit.js';
import { sketch } from './broken-rule.js';
import type { Chance, Move, Seat } from './definition.js';
import { MOST_MOVES } from './limits.js';
import type { Rules } from './rules.js';

/** A game's state, with what follows from it. Plain JSON. */
export interface Position {
  readonly state: unknown;
  /** By all seats together. */
  readonly movesMade: number;
  /** Empty exactly when there is a result. */
  readonly toMove: readonly Seat[];
  readonly result: GameResult | null;
  /** By seat. Left out in formats 1 and 2, which have two seats and keep only a result's winner. */
  readonly teams?: readonly number[];
}

/** What a position has that its state does not say. */
export type Setting = Pick<Position, 'movesMade' | 'teams'>;

export function seatsIn({ teams }: Pick<Position, 'teams'>): number {
  return teams?.length ?? 2;
}

export function positionOf(rules: Rules, state: unknown, setting: Setting): Position {
  const { movesMade, teams } = setting;
  const result = rules.result(state, teams) ?? (movesMade >= MOST_MOVES ? { winner: null } : null);
  const toMove = result ? [] : rules.toMove(state, seatsIn(setting));
  if (result || toMove.length > 0)
    return { state, movesMade, toMove, result, ...(teams && { teams }) };
  throw rules.broken(
    'toMove',
    'Nobody is to move, and there is no result. Name a seat, or end the match in result: { winner: null } is a draw.',
  );
}

/** Takes the `value` that `rules.options` gave. */
export function firstPosition(
  rules: Rules,
  { options, teams }: { readonly options: unknown } & Pick<Position, 'teams'>,
  chance: Chance,
): Position {
  const state = rules.setUp(options, chance, seatsIn({ teams }));
  const position = positionOf(rules, state, { movesMade: 0, teams });
  if (!position.result) return position;
  throw rules.broken(
    'result',
    'The match is over before its first move. Return null until it has been played out: { winner: null } is a draw.',
  );
}

/** A seat's move. */
export interface Made {
  readonly seat: Seat;
  readonly move: Move;
}

/** The position after a legal move. */
export function nextPosition(
  rules: Rules,
  { state, movesMade, teams }: Position,
  { seat, move }: Made,
  chance: Chance,
): Position {
  const next = rules.play(state, seat, move, chance);
  return positionOf(rules, next, { movesMade: movesMade + 1, teams });
}

/** Gives the chance that `legalMoves` draws a seat's examples from, the same each time. */
export type ExampleChance = (position: Pick<Position, 'movesMade'>, seat: Seat) => Chance;

/**
 * Asks all that any reader will ask about a position and the move that led to it. A fault then
 * fails the move, and not every later reading of a match that has been stored.
 */
export function exercise(
  rules: Rules,
  position: Position,
  examples: ExampleChance,
  made?: Made,
): void {
  for (const seat of position.toMove) exerciseMoves(rules, position, seat, examples);
  const viewers = rules.definition.view ? [...ownTeams(seatsIn(position)), null] : [null];
  for (const viewer of viewers) {
    rules.draw(rules.view(position.state, viewer));
    const shown = made ? rules.showMove(made.move, made.seat, viewer) : null;
    if (shown !== null) rules.describeMove(shown);
  }
}

function exerciseMoves(
  rules: Rules,
  position: Position,
  seat: Seat,
  examples: ExampleChance,
): void {
  const moves = rules.legalMoves(position.state, seat, examples(position, seat));
  if (moves.length === 0) {
    throw rules.broken(
      'legalMoves',
      `Seat ${seat} is to move, but has no legal move. Give it one, such as { type: 'pass' }, leave it out of toMove, or end the match in result.`,
    );
  }
  for (const move of moves) {
    rules.describeMove(move);
    if (!rules.definition.refuse) continue;
    const admitted = admit(rules, position.state, { seat, move }, () => moves);
    if ('move' in admitted) continue;
    const [judge, more] = admitted.faults
      ? ['moveSchema', ' The schema must also accept its own output, which is what is logged.']
      : ['refuse', ''];
    throw rules.broken(
      'legalMoves',
      `Its example ${sketch(move)} is turned down by ${judge} (${wordsIn(admitted)}). List only moves that pass both moveSchema and refuse, since the computer plays them.${more}`,
    );
  }
}
