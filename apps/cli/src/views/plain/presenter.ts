import type { OwnMatch } from '#client';
import { nameOf, plainNarrator, printable } from '#narration';
import { isInteractive } from '../../play/keyboard.js';
import { colours } from '../colours.js';
import type { GameView } from '../game-view.js';
import type { Presenter } from '../presenter.js';
import { howToSeeAll } from '../prompts.js';
import { clipped, COLUMNS, cut, rule } from '../text.js';
import { type Choice, choiceFor, choicesOf, narrowed } from './choices.js';
import { menu, overview } from './menu.js';
import { pictureOf } from './picture.js';

const RULES =
  "Type a move's number, or its words: the names of its fields may be left out. " +
  'Other text lists just the moves that fit it.';

/** These stay commands, whatever a game calls its moves. */
const COMMAND = /^(q|quit|resign|cancel|help|\?|board)$/;

/** However tall the picture is, the moves get this many rows. */
const LEAST_MENU_ROWS = 6;

/** Shows any game that has no presenter of its own. */
export const plainPresenter: Presenter<OwnMatch> = {
  narrator: plainNarrator,
  viewOf(match) {
    if (match.status === 'waiting' || match.status === 'cancelled') return null;
    // A pipe cannot see the board, so there 1 is always the first move.
    const choices = choicesOf(match.legalMoves, isInteractive());
    return plainView(match, choices, overview);
  },
};

function plainView(match: OwnMatch, choices: readonly Choice[], shortMenu: typeof menu): GameView {
  return {
    board: () => [
      ...heading(match),
      ...pictureOf(match),
      ...(choices.length > 0 ? ['', ...menu(choices)] : []),
    ],
    shorterBoards(_guide, rows) {
      const [top, picture, whole] = [heading(match), pictureOf(match), menu(choices)];
      const room = rows - top.length;
      const menuRows = Math.max(room - picture.length, Math.min(LEAST_MENU_ROWS, room - 1));
      const moves = cut(
        whole.length <= menuRows ? whole : shortMenu(choices),
        menuRows,
        'type more words, or board',
      );
      return [[...top, ...cut(picture, room - moves.length, howToSeeAll(match)), ...moves]];
    },
    lastRound: () => [],
    glossary: () => [],
    details: () => [],
    summary: () => [],
    choices: "a move's number, or words to find it",
    rules: RULES,
    moveFor: (answer) => (COMMAND.test(answer) ? undefined : choiceFor(answer, choices)?.move),
    narrowedTo(answer) {
      const fitting = narrowed(answer, choices);
      return fitting.length > 0 && !/^\d*$/.test(answer) ? plainView(match, fitting, menu) : null;
    },
  };
}

/** A game knows its players only by seat, so the reader is told who has which. */
function heading(match: OwnMatch): string[] {
  const { toMove, you } = match;
  const seats = ([0, 1] as const).map(
    (seat) => `Seat ${seat}: ${clipped(nameOf(match, seat), 26)}${seat === you ? ' (you)' : ''}`,
  );
  const turn =
    toMove.length > 1
      ? 'Both move at once'
      : toMove.map((seat) => (seat === you ? 'Your move' : `Seat ${seat} to move`))[0];
  return [...rule(colours.bold(turn ?? 'The end')), clipped(printable(seats.join(' · ')), COLUMNS)];
}
