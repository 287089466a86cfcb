import stringWidth from 'string-width';
import type { GameInfo, AnyMatch } from '#client';
import type { GameView } from './presenter.js';
import { COLUMNS, FULL_WIDTH } from './text.js';

/** Where the console game is printed. */
export interface Output {
  /** How many rows are in sight at once: a terminal's height, or Infinity for a pipe. */
  readonly rows: number;
  print(text: string): void;
}

/** Long names can stretch a sentence further, but its end says what was played. */
const MOST_NEWS_ROWS = 2;

const PROMPT_ROWS = Math.ceil(FULL_WIDTH / COLUMNS);

/** Some lines are left whole, such as a command for copying, so the terminal may wrap them. */
const rowsOf = (lines: readonly string[]): number =>
  lines.reduce((rows, line) => rows + (Math.ceil(stringWidth(line) / COLUMNS) || 1), 0);

/** Prints the fullest board that leaves the latest news, and the prompt to come, in sight. */
export class BoardPrinter {
  private news: readonly string[] = [];
  /** The rows of news since anything else was written. */
  private unread = 0;
  /** The rows of the board, if nothing but news has been written since. */
  private boardRows = 0;

  constructor(
    private readonly out: Output,
    private readonly guide: GameInfo | undefined,
  ) {}

  /** False for a pipe, from which nothing scrolls away. */
  get scrolls(): boolean {
    return Number.isFinite(this.out.rows);
  }

  /** True once news has pushed the top of the board out of sight. */
  get hasLostBoard(): boolean {
    return this.boardRows > 0 && this.boardRows + this.unread + PROMPT_ROWS > this.out.rows;
  }

  write(lines: readonly string[]): void {
    this.unread = 0;
    this.boardRows = 0;
    if (lines.length > 0) this.out.print(lines.join('\n'));
  }

  writeNews(lines: readonly string[]): void {
    this.out.print(lines.join('\n'));
    this.news = lines;
    this.unread += lines.length;
  }

  /** The board, if play has started, and some lines that must be seen under it. */
  writeBoard(match: AnyMatch, view: GameView | null, under: readonly string[]): void {
    if (!view) this.write(under);
    else if (this.scrolls)
      this.writeFitted(view, match.seats.length, [
        ...(match.result ? [] : view.lastRound()),
        ...under,
      ]);
    else this.write(['', ...view.board(this.guide), ...under]);
  }

  private writeFitted(view: GameView, seats: number, foot: readonly string[]): void {
    // Each of the others may have moved since the reader last did.
    const newsRows = Math.max(
      Math.min(this.news.length, MOST_NEWS_ROWS),
      Math.min(this.unread, seats - 1),
    );
    const free = this.out.rows - PROMPT_ROWS - rowsOf(foot);
    const room = free - newsRows;
    const fits = (lines: readonly string[]): boolean => rowsOf(lines) <= room;
    const layouts = [view.board(this.guide), ...view.shorterBoards(this.guide, room)];
    const legible = (view.legibleBoards?.(this.guide) ?? []).filter(fits);
    const board =
      legible.find((lines) => rowsOf(lines) + this.unread <= free) ??
      legible.at(-1) ??
      layouts.find(fits) ??
      layouts.at(-1) ??
      [];
    this.write([...(this.unread > 0 ? [] : this.news), ...board, ...foot]);
    this.boardRows = rowsOf([...board, ...foot]);
  }
}
