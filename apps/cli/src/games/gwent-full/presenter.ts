import type { MatchOf, Schemas } from '#client';
import { type Cast, printable } from '#narration';
import { gwentFullNarrator, moveInWords, roundResult, strengthStory } from '#narration/gwent-full';
import type { GameView, Guide, Presenter } from '../../views/presenter.js';
import { howToSeeAll } from '../../views/prompts.js';
import { cut, said, wrapped } from '../../views/text.js';
import { ROWS, scores, withShortNames } from '../gwent/board.js';
import { lookUp, pile } from './look-ups.js';
import { type Panel, panelLines } from './panel.js';
import { seatsOf, shortTable, type Table, wholeTable } from './table.js';
import { turnPanel, waysFor, whichWay, whyUnplayable } from './turn.js';

const RULES =
  'Each turn, play one card, use your leader (once a match) or pass. When both have passed, the ' +
  'lower total loses a gem; with no gems you lose. Nobody draws between rounds. ' +
  '▲ is boosted, ▼ weakened, * a hero, <Horn> a slot, and m4 melee 4 (r ranged, s siege, a agile). ' +
  "Type card 3 or card NAME for a card's rules. To look, type discard, known, leaders, hand or decks.";

/**
 * `question` is what the seat is being asked, and `shown` is what stands under the table: that
 * question, or something that was looked up meanwhile.
 */
function gwentFullView(
  table: Table,
  question: Panel = turnPanel(table),
  shown = question,
): GameView {
  const results = (cast: Cast): string[] =>
    table.state.rounds.map((result, index) => roundResult({ ...result, round: index + 1 }, cast));
  const under = (guide?: Guide, columns?: number): string[] =>
    panelLines(shown.sections(guide), columns);
  return {
    board: (guide) => [...wholeTable(table), ...under(guide)],
    legibleBoards: (guide) => [
      [...wholeTable(table), ...under(guide)],
      [...wholeTable(table), ...under(guide, 2)],
      [...shortTable(table), ...under(guide, 2)],
    ],
    shorterBoards: (guide, rows) => [
      [...shortTable(table), ...under(guide, 3)],
      ...[2, 3].map((columns) => [...scores(table.state, table), ...under(guide, columns)]),
      cut([...scores(table.state, table), ...under(guide, 4)], rows, howToSeeAll(table)),
    ],
    lastRound: () => results(withShortNames(table)).slice(-1).flatMap(said),
    glossary: () => [],
    details: () => details(table),
    summary: () => results(withShortNames(table)).flatMap(said),
    choices: shown.choices,
    rules: RULES,
    moveFor(answer) {
      const [move, ...others] = movesFor(question, answer);
      return others.length === 0 ? move : undefined;
    },
    openedBy(answer) {
      if (answer === 'back' || answer === '')
        return gwentFullView(table, shown === question ? undefined : question);
      const moves = question.movesFor(answer);
      if (moves.length > 1) return gwentFullView(table, whichWay(table, question, moves));
      const sections = lookUp(table, question.cards, answer);
      if (sections)
        return gwentFullView(table, question, {
          ...question,
          sections,
          choices: 'back, or a move',
        });
      const title = table.legalMoves.length > 0 ? whyUnplayable(question, answer) : undefined;
      if (title === undefined) return null;
      return gwentFullView(table, question, {
        ...question,
        sections: (guide) => [...question.sections(guide), { title }],
      });
    },
  };
}

/** "3 ranged" answers both questions at once. */
function movesFor(question: Panel, answer: string): Schemas['GwentFullMove'][] {
  const whole = question.movesFor(answer);
  const [, card, way] = /^(\d+)\s+(\w+)$/.exec(answer) ?? [];
  if (whole.length > 0 || card === undefined || way === undefined) return whole;
  return waysFor(way, question.movesFor(card));
}

/** The hands that the board does not show, and how each changed strength came about. */
function details(table: Table): string[] {
  return seatsOf(table).flatMap(({ seat, name, side }) => {
    const stories = ROWS.flatMap((row) => side.rows[row].units)
      .filter(({ modifiers }) => modifiers.length > 0)
      .flatMap((unit) =>
        wrapped(printable(`${unit.name}: ${strengthStory(unit, table.state)}`), '  · '),
      );
    const onBoard = seat === table.you && !table.result;
    return panelLines([
      ...(side.hand && !onBoard ? [pile(`Hand of ${name}`, side.hand)] : []),
      ...(!side.hand && side.known.length > 0
        ? [pile(`Known in the hand of ${name}`, side.known)]
        : []),
      ...(stories.length > 0 ? [{ title: `Strengths of ${name}:`, lines: stories }] : []),
    ]);
  });
}

export const presenter: Presenter<MatchOf<'gwent-full'>> = {
  narrator: gwentFullNarrator,
  wordsFor: (move, { state, you }) =>
    state && you !== null ? moveInWords(move, state, you) : undefined,
  viewOf: (match) => match.state && gwentFullView({ ...match, state: match.state }),
};
