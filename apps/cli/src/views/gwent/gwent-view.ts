import type { GameInfo, MatchOf, Schemas, Seat } from '#client';
import {
  type Cast,
  nameOf,
  nearAndFar,
  printable,
  roundResult,
  strengthStory,
  traitsOf,
} from '#narration';
import { colours } from '../colours.js';
import type { GameView, Shown } from '../game-view.js';
import { padded, wrapped } from '../text.js';
import { board, handLine, ROWS } from './board.js';

type State = Schemas['GwentState'];
type Card = Schemas['GwentCard'];

const RULES =
  'Each turn, play one card or pass. Passing puts you out of the round. When both have passed, ' +
  'the lower total loses a gem; with no gems you lose. You draw only 3 cards between rounds, so ' +
  'save some. ▲ marks a boosted unit, and ▼ a weakened one.';

export function gwentView(match: Shown<MatchOf<'gwent'>>, state: State): GameView {
  const hand =
    match.legalMoves.length > 0 && match.you !== null ? (state.sides[match.you].hand ?? []) : [];
  const seats = nearAndFar(match).toReversed();
  return {
    board: (guide) => [
      ...board(state, match),
      ...menu(hand),
      ...glossary(hand, state, guide?.effects ?? []),
    ],
    details: () => [
      ...seats.flatMap((seat) => reasons(state, seat, match)),
      ...seats.flatMap((seat) => {
        const held = state.sides[seat].hand;
        return held ? handLine(held, seat, match) : [];
      }),
    ],
    summary: () =>
      state.rounds.flatMap((result, index) =>
        wrapped(printable(roundResult({ ...result, round: index + 1 }, match))),
      ),
    choices: `a card's number (${hand.length > 1 ? `1-${hand.length}` : '1'}) or pass`,
    rules: RULES,
    moveFor(answer) {
      const card = /^\d+$/.test(answer)
        ? hand[Number(answer) - 1]
        : hand.find(({ name }) => name.toLowerCase() === answer);
      return match.legalMoves.find((move) =>
        answer === 'pass' || answer === 'p'
          ? move.type === 'pass'
          : move.type === 'play' && move.cardId === card?.id,
      );
    },
  };
}

/** Explains each unit whose strength is not simply the printed one. */
function reasons(state: State, seat: Seat, cast: Cast): string[] {
  const lines = ROWS.flatMap((row) => state.sides[seat].rows[row].units)
    .filter((unit) => unit.modifiers.length > 0)
    .flatMap((unit) => wrapped(printable(`${unit.name}: ${strengthStory(unit, state)}`), '  · '));
  return lines.length > 0 ? [...wrapped(`Strengths of ${nameOf(cast, seat)}:`), ...lines] : [];
}

function menu(hand: readonly Card[]): string[] {
  const lines = hand.flatMap((card, index) =>
    wrapped(
      `${padded(printable(card.name), 20)} ${traitsOf(card)}`,
      `${String(index + 1).padStart(4)}  `,
    ),
  );
  return hand.length > 0 ? ['', 'Your hand', ...lines] : [];
}

/** Explains each effect that is in the hand or on the board. */
function glossary(hand: readonly Card[], state: State, effects: GameInfo['effects']): string[] {
  if (hand.length === 0) return [];
  const units = state.sides.flatMap(({ rows }) => ROWS.flatMap((row) => rows[row].units));
  const inSight = new Set<string>(
    [...hand, ...units, state.weather].flatMap((card) => card?.effects ?? []),
  );
  return effects
    .filter(({ id }) => inSight.has(id))
    .flatMap(({ id, description }) =>
      wrapped(printable(description), `  ${printable(id).padEnd(17)} `),
    )
    .map((line) => colours.dim(line));
}
