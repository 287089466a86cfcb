import stringWidth from 'string-width';
import type { GameInfo, AnyMatch } from '#client';
import type { GameView } from './presenter.js';
import { COLUMNS } from './text.js';

/** Where the console game is printed. */
export interface Output {
  /** How many rows are in sight at once: a terminal's height, or Infinity for a pipe. */
  readonly rows: number;
  print(text: string): void;
}

/** Long names can stretch a sentence further, but its end says what was played. */
const MOST_NEWS_ROWS = 2;

/** Prints the fullest board that leaves the latest news, and the prompt to come, in sight. */
export class BoardPrinter {
  private news: readonly string[] = [];
  /** The rows of news since anything else was written. */
  private unread = 0;

  constructor(
    private readonly out: Output,
    private readonly guide: GameInfo | undefined,
  ) {}

  /** False for a pipe, from which nothing scrolls away. */
  get scrolls(): boolean {
    return Number.isFinite(this.out.rows);
  }

  write(lines: readonly string[]): void {
    this.unread = 0;
    if (lines.length > 0) this.out.print(lines.join('\n'));
  }

  writeNews(lines: readonly string[]): void {
    const unread = this.unread + lines.length;
    this.write(lines);
    this.news = lines;
    this.unread = unread;
  }

  /** The board, if play has started, and some lines that must be seen under it. */
  writeBoard(match: AnyMatch, view: GameView | null, under: readonly string[]): void {
    if (!view) this.write(under);
    else if (this.scrolls)
      this.writeFitted(view, [...(match.result ? [] : view.lastRound()), ...under]);
    else this.write(['', ...view.board(this.guide), ...under]);
  }

  private writeFitted(view: GameView, foot: readonly string[]): void {
    // A command is left whole, for copying, so the terminal may wrap it.
    const footRows = foot.reduce(
      (rows, line) => rows + (Math.ceil(stringWidth(line) / COLUMNS) || 1),
      0,
    );
    const room = this.out.rows - 1 - Math.min(this.news.length, MOST_NEWS_ROWS) - footRows;
    const layouts = [view.board(this.guide), ...view.shorterBoards(this.guide, room)];
    const legible = (view.legibleBoards?.(this.guide) ?? []).filter(({ length }) => length <= room);
    const board =
      legible.find(({ length }) => length + this.unread + footRows < this.out.rows) ??
      legible.at(-1) ??
      layouts.find(({ length }) => length <= room) ??
      layouts.at(-1) ??
      [];
    this.write([...(this.unread > 0 ? [] : this.news), ...board, ...foot]);
  }
}
