import type { MatchOf, Schemas, Seat } from '#client';
import { type Cast, nameOf, nearAndFar, printable } from '#narration';
import { roundResult, strengthStory } from '#narration/gwent';
import type { GameView } from '../../views/game-view.js';
import { said, wrapped } from '../../views/text.js';
import { board, handLine, ROWS } from './board.js';
import { glossary, menu, shortMenu } from './hand.js';
import { scores, shortBoard, withShortNames } from './short-board.js';

type State = Schemas['GwentState'];

const RULES =
  'Each turn, play one card or pass. Passing puts you out of the round. When both have passed, ' +
  'the lower total loses a gem, and a tie costs both a gem; with no gems you lose. You draw at ' +
  'most 3 cards between rounds, so save some. New weather replaces the old. ' +
  '▲ marks a boosted unit, and ▼ a weakened one.';

export function gwentView(match: MatchOf<'gwent'>, state: State): GameView {
  const hand =
    match.legalMoves.length > 0 && match.you !== null ? (state.sides[match.you].hand ?? []) : [];
  const seats = nearAndFar(match).toReversed();
  const results = (cast: Cast): string[] =>
    state.rounds.map((result, index) => roundResult({ ...result, round: index + 1 }, cast));
  return {
    board: (guide) => [
      ...board(state, match),
      ...menu(hand),
      ...glossary(hand, state, guide?.effects),
    ],
    shorterBoards: (guide) => [
      [...board(state, match), '', ...shortMenu(hand), ...glossary(hand, state, guide?.effects)],
      [...board(state, match), '', ...shortMenu(hand)],
      [...shortBoard(state, match), ...shortMenu(hand)],
      [...scores(state, match), ...shortMenu(hand)],
    ],
    lastRound: () => results(withShortNames(match)).slice(-1).flatMap(said),
    glossary: (guide) => glossary(hand, state, guide?.effects),
    details: () => [
      ...seats.flatMap((seat) => reasons(state, seat, match)),
      ...seats.flatMap((seat) => {
        const held = state.sides[seat].hand;
        return held ? handLine(held, seat, match) : [];
      }),
    ],
    summary: () => results(match).flatMap(said),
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
