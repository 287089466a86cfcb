import stringWidth from 'string-width';
import type { GameInfo, MatchOf, Schemas, SeatOfTwo } from '#client';
import { type Cast, nameOf, nearAndFar, printable } from '#narration';
import { gwentNarrator, roundResult, titleOf, traitsOf } from '#narration/gwent';
import { strengthStory } from '#narration/gwent-full';
import { clipped, colours, COLUMNS, FULL_WIDTH, padded, said, wrapped } from '../../views/text.js';
import type { GameView, Presenter } from '../../views/presenter.js';
import { board, handLine, ROWS, scores, shortBoard, withShortNames } from './board.js';

type Card = Schemas['GwentCard'];

const CELL = FULL_WIDTH / 2 - 1;

/** The hand to choose from, a numbered line for each card. */
function menu(hand: readonly Card[]): string[] {
  const lines = hand.flatMap((card, index) =>
    wrapped(
      `${padded(printable(card.name), 20)} ${traitsOf(card)}`,
      `${String(index + 1).padStart(4)}  `,
    ),
  );
  return hand.length > 0 ? ['', 'Your hand', ...lines] : [];
}

/** The same in two columns, if they fit. A name gives way to what its card does. */
function shortMenu(hand: readonly Card[]): string[] {
  const cells = hand.map((card, index) => {
    const traits = shortTraits(card);
    const room = CELL - 4 - stringWidth(traits);
    const name = padded(clipped(printable(card.name), room), Math.min(room, 14));
    return `${colours.bold(String(index + 1).padStart(2))} ${name} ${traits}`;
  });
  if (COLUMNS < FULL_WIDTH) return cells;
  const height = Math.ceil(cells.length / 2);
  return cells
    .slice(0, height)
    .map((cell, line) => `${padded(cell, CELL)} ${cells[line + height] ?? ''}`.trimEnd());
}

/** Several effects go by their last words, as in "weather, frost+fog". */
function shortTraits(card: Card): string {
  if (card.effects.length < 2) return traitsOf(card);
  const words = card.effects.map((id) => id.split('-').at(-1));
  return `${traitsOf({ ...card, effects: [] })}, ${words.join('+')}`;
}

/** Explains each effect that is in the hand or on the board. */
function glossary(
  hand: readonly Card[],
  state: Schemas['GwentState'],
  effects: GameInfo['effects'] = [],
): string[] {
  if (hand.length === 0) return [];
  const units = state.sides.flatMap(({ rows }) => ROWS.flatMap((row) => rows[row].units));
  const inSight = new Set<string>(
    [...hand, ...units, state.weather].flatMap((card) => card?.effects ?? []),
  );
  return effects
    .filter(({ id }) => inSight.has(id))
    .flatMap(({ id, description }) =>
      wrapped(printable(description), `  ${printable(titleOf(id)).padEnd(17)} `),
    )
    .map((line) => colours.dim(line));
}

type State = Schemas['GwentState'];

const RULES =
  'Each turn, play one card or pass. Passing puts you out of the round. When both have passed, ' +
  'the lower total loses a gem, and a tie costs both a gem; with no gems you lose. You draw at ' +
  'most 3 cards between rounds, so save some. New weather replaces the old. ' +
  '▲ marks a boosted unit, and ▼ a weakened one.';

function gwentView(match: MatchOf<'gwent'>, state: State): GameView {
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
function reasons(state: State, seat: SeatOfTwo, cast: Cast): string[] {
  const cards = { sides: state.sides, weather: state.weather ? [state.weather] : [] };
  const lines = ROWS.flatMap((row) => state.sides[seat].rows[row].units)
    .filter((unit) => unit.modifiers.length > 0)
    .flatMap((unit) => wrapped(printable(`${unit.name}: ${strengthStory(unit, cards)}`), '  · '));
  return lines.length > 0 ? [...wrapped(`Strengths of ${nameOf(cast, seat)}:`), ...lines] : [];
}

export const presenter: Presenter<MatchOf<'gwent'>> = {
  narrator: gwentNarrator,
  wordsFor(move, { state }) {
    const inHand = state?.sides.flatMap(({ hand }) => hand ?? []);
    const card = inHand?.find(({ id }) => move.type === 'play' && id === move.cardId);
    return card && `${printable(card.name)} (${traitsOf(card)})`;
  },
  viewOf: (match) => match.state && gwentView(match, match.state),
};
