import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { OwnMatch } from '#client';
import {
  type Cast,
  isWorthRanking,
  layOut,
  type Layout,
  listed,
  plainNarrator,
  printableLines,
  seatCalled,
} from '#narration';
import { MoveLines } from '../../play/form/move-lines.js';
import { isInteractive } from '../../play/keyboard.js';
import type { GameView, Presenter } from '../presenter.js';
import { howToSeeAll } from '../prompts.js';
import { rosterLines } from '../roster.js';
import { colours, COLUMNS, cut, padded, rule } from '../text.js';
import { type Choice, choicesOf, narrowed } from './choices.js';
import { menu, overview } from './menu.js';
import { helpWithMoves, typedMove, waysToMove } from './typed-move.js';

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

/** However tall the picture is, the moves get this many rows. */
const LEAST_MENU_ROWS = 6;

/** Shows any game that has no presenter of its own. */
export const plainPresenter: Presenter<OwnMatch> = {
  narrator: plainNarrator,
  viewOf(match, game) {
    if (match.status === 'waiting' || match.status === 'cancelled') return null;
    const lines = game?.listsExamples ? new MoveLines(game.moveSchema) : undefined;
    const bare = lines?.bare?.field.shape;
    const takesNumbers =
      bare?.kind === 'number' ||
      (bare?.kind === 'choice' && bare.values.some((value) => /^\d+$/.test(String(value))));
    // A pipe cannot see the board, so there 1 is always the first move.
    const choices = choicesOf(match.legalMoves, isInteractive() && !lines, {
      texts: match.moveTexts,
      takesNumbers,
    });
    return plainView(match, choices, lines, lines ? menu : overview);
  },
};

function plainView(
  match: OwnMatch & Cast,
  choices: readonly Choice[],
  lines: MoveLines | undefined,
  shortMenu: typeof menu,
): GameView {
  const titled = (moves: string[]): string[] =>
    lines && moves.length > 0 ? ['For example:', ...moves] : moves;
  return {
    board: () => [
      ...heading(match),
      ...pictureOf(match),
      ...(choices.length > 0 ? ['', ...titled(menu(choices))] : []),
    ],
    shorterBoards(_guide, rows) {
      const [top, picture, whole] = [heading(match), pictureOf(match), titled(menu(choices))];
      const room = rows - top.length;
      const menuRows = Math.max(room - picture.length, Math.min(LEAST_MENU_ROWS, room - 1));
      const moves = cut(
        whole.length <= menuRows ? whole : titled(shortMenu(choices)),
        Math.max(0, menuRows),
        lines ? howToSeeAll(match) : 'type more words, or board',
      );
      return [[...top, ...cut(picture, room - moves.length, howToSeeAll(match)), ...moves]];
    },
    lastRound: () => [],
    glossary: () => [],
    details: () => [],
    summary: () => [],
    hasRoster: true,
    choices: waysToMove(choices, lines),
    rules: helpWithMoves(lines),
    moveFor: (_answer, typed) => typedMove(typed, choices, lines),
    narrowedTo(answer) {
      const fitting = lines || /^#?\d*$/.test(answer) ? [] : narrowed(answer, choices);
      return fitting.length > 0 ? plainView(match, fitting, lines, menu) : null;
    },
  };
}

/** At the end a ranking under the board lists the seats, if there is one. */
function heading(match: OwnMatch & Cast): string[] {
  return [
    ...rule(colours.bold(turnIn(match))),
    ...(isWorthRanking(match) ? [] : rosterLines(match)),
  ];
}

function turnIn(match: OwnMatch & Cast): string {
  const { toMove, you, seats, left } = match;
  if (toMove.length === 0) return 'The end';
  if (toMove.length > 1 && toMove.length === seats.length)
    return `${seats.length > 2 ? 'All' : 'Both'} move at once`;
  if (you !== null && toMove.includes(you) && !left.includes(you)) return 'Your move';
  const movers = listed(toMove.map((seat) => seatCalled(match, seat)));
  return `${match.seatNames ? '' : 'The '}${movers} to move`;
}
