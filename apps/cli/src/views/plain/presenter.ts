import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { OwnMatch } from '#client';
import { layOut, type Layout, nameOf, plainNarrator, printable, printableLines } from '#narration';
import { isInteractive } from '../../play/keyboard.js';
import type { GameView, Presenter } from '../presenter.js';
import { howToSeeAll } from '../prompts.js';
import { clipped, colours, COLUMNS, cut, padded, rule } from '../text.js';
import { type Choice, choiceFor, choicesOf, narrowed } from './choices.js';
import { menu, overview } from './menu.js';

/** The game's own drawing, or else its view laid out. */
function pictureOf({ drawing, state }: Pick<OwnMatch, 'drawing' | 'state'>): string[] {
  const lines = typeof drawing === 'string' ? printableLines(drawing) : linesOf(layOut(state));
  return lines.flatMap((line) =>
    stringWidth(line) <= COLUMNS
      ? line
      : wrapAnsi(line, COLUMNS, { hard: true, trim: false }).split('\n'),
  );
}

function linesOf(layout: Layout): string[] {
  switch (layout.kind) {
    case 'text':
      return [layout.text];
    case 'grid':
      return gridLines(layout.rows);
    case 'fields':
      return layout.fields.flatMap(({ label, value }) =>
        value.kind === 'text'
          ? `${label}: ${value.text}`
          : [`${label}:`, ...linesOf(value).map((line) => `  ${line}`)],
      );
  }
}

/** Rows and columns are numbered from 0, as the game's lists are. */
function gridLines(rows: readonly (readonly string[])[]): string[] {
  const heads = ['', ...(rows[0] ?? []).map((_, column) => colours.dim(column))];
  const table = [heads, ...rows.map((row, index) => [colours.dim(`${index}│`), ...row])];
  const widths = heads.map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  return table.map((row) =>
    row
      .map((cell, column) => padded('', (widths[column] ?? 0) - stringWidth(cell)) + cell)
      .join(' '),
  );
}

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
