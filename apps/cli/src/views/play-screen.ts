import type { GameInfo, AnyMatch, AnyEvent, AnyMove, Schemas } from '#client';
import { matchResult, nameOf, narrate, printable, termsOf } from '#narration';
import type { PlayFlags } from '../play/flags.js';
import type { Screen } from '../play/controller.js';
import type { Audit } from '../proof/auditor.js';
import { alarmLines, inBrief, proofLines } from './verdict-at-end.js';
import { BoardPrinter, type Output } from './board-printer.js';
import { colours, said, wrapped } from './text.js';
import { gemfallCommand } from './command-line.js';
import type { GameView, Presenter } from './presenter.js';
import { clockLines, commandsOf, notUnderstood, promptOf } from './prompts.js';
import { ratingChangeLines } from './ratings.js';

const LISTED = 'The match is listed as open, so any player may take the seat.';
const UNLISTED = 'The match is in no list, so only someone who is given its id can join.';

/** The console game's output, in 80 columns. */
export class PlayScreen implements Screen {
  private readonly printer: BoardPrinter;
  /** A refusal waits to be shown under the next board, where it cannot have scrolled away. */
  private readonly refusal: string[] = [];
  private opened: { readonly over: AnyMatch; readonly view: GameView } | undefined;

  constructor(
    out: Output,
    private readonly flags: PlayFlags,
    private readonly presenter: Presenter,
    private readonly guide: GameInfo | undefined,
  ) {
    this.printer = new BoardPrinter(out, guide);
  }

  showTitle(match: AnyMatch): void {
    this.printer.write(said(`${this.guide?.name ?? match.game}, match ${match.id}`));
  }

  showOffer(match: AnyMatch): void {
    this.showTerms(`${nameOf(match, 0)} offers these terms:`, match);
  }

  showNotJoined(): void {
    this.printer.write(['You have not joined.']);
  }

  showEntry(match: AnyMatch): void {
    const { printer, flags } = this;
    if (match.you === null && match.status === 'playing' && !printer.scrolls) this.showBoard(match);
    if (match.status !== 'waiting') return;
    const join = `play --join ${match.id}`;
    if (match.you === 1) {
      printer.write(['To accept:', gemfallCommand(join, flags)]);
      return;
    }
    this.showTerms('The terms:', match);
    const { type, listed = true } = match.seats[1];
    if (type === 'open') printer.write([listed ? LISTED : UNLISTED]);
    printer.write([
      'Waiting for an opponent, who can join with:',
      gemfallCommand(join, { ...flags, name: 'Guest' }),
    ]);
  }

  showEvent(event: AnyEvent, match: AnyMatch): void {
    // The result comes under the last board.
    const sentence =
      event.type === 'MatchEnded' ? null : narrate(event, match, this.presenter.narrator);
    if (sentence === null) return;
    const text = printable(sentence);
    this.printer.writeNews(wrapped(event.type === 'RoundEnded' ? colours.bold(text) : text, '» '));
  }

  showBoard(match: AnyMatch, notice: readonly string[] = []): void {
    const under = [...clockLines(match), ...this.refusal.splice(0), ...notice];
    this.printer.writeBoard(match, this.viewOf(match), under);
  }

  showWholeBoard(match: AnyMatch): void {
    this.printer.write(this.viewOf(match)?.board(this.guide) ?? []);
  }

  showHelp(match: AnyMatch): void {
    const view = this.viewOf(match);
    this.remark(match, [
      ...said(view?.rules ?? 'The match starts when an opponent joins.'),
      ...(view?.glossary(this.guide) ?? []),
      ...said(`${view ? 'Type board to see the whole board. ' : ''}${commandsOf(match)}`),
    ]);
  }

  showRefusal(reason: string): void {
    this.refusal.push(...wrapped(colours.red(printable(reason))));
    if (!this.printer.scrolls) this.printer.write(this.refusal.splice(0));
  }

  showNotUnderstood(answer: string, match: AnyMatch): void {
    const view = this.viewOf(match);
    const opened = view?.openedBy?.(answer);
    if (opened) this.opened = { over: match, view: opened };
    const narrowed = opened ?? view?.narrowedTo?.(answer);
    if (narrowed) this.printer.writeBoard(match, narrowed, clockLines(match));
    else this.remark(match, answer === '' ? [] : said(notUnderstood(answer, match, view)));
  }

  /** The last board and a whole proof do not fit on one screen. Only an alarm displaces the board. */
  showEnd(match: AnyMatch, ratings?: Schemas['MatchRatings'], audit?: Audit): void {
    const verdict = audit?.verdict;
    if (verdict?.status === 'holds') this.printer.write(['', ...proofLines(verdict, match)]);
    const more = verdict?.status === 'holds' ? ' What that proves is above the board.' : '';
    const brief = verdict && verdict.status !== 'broken' ? said(inBrief(verdict) + more) : [];
    this.showResult(match, ratings, brief);
    if (audit?.verdict.status === 'broken') this.printer.write(['', ...alarmLines(audit)]);
  }

  showHowToResume({ id, tournamentId, you }: AnyMatch): void {
    const saved = 'The match is saved, and its clock keeps running. To go back to it:';
    const action =
      tournamentId && you !== null ? `tournament play ${tournamentId}` : `play --resume ${id}`;
    this.printer.write(['', saved, gemfallCommand(action, this.flags)]);
  }

  prompt(match: AnyMatch): string {
    return promptOf(match, this.viewOf(match));
  }

  offerPrompt({ you }: AnyMatch): string {
    return you === null ? 'Join? (yes, no)> ' : 'Join? (yes, later, decline)> ';
  }

  moveFor(answer: string, match: AnyMatch): AnyMove | undefined {
    return this.viewOf(match)?.moveFor(answer);
  }

  /** What an answer has opened is closed when the match is next read. */
  private viewOf(match: AnyMatch): GameView | null {
    return this.opened?.over === match ? this.opened.view : this.presenter.viewOf(match);
  }

  private showResult(
    match: AnyMatch,
    ratings: Schemas['MatchRatings'] | undefined,
    proof: readonly string[],
  ): void {
    const view = this.viewOf(match);
    const refusal = this.refusal.splice(0);
    if (!view || !match.result) {
      this.printer.write(refusal);
      return;
    }
    const result = wrapped(colours.bold(printable(matchResult(match.result, match))));
    const again =
      this.printer.scrolls && match.you !== null && !match.tournamentId
        ? ['To play again:', gemfallCommand(`play --rematch ${match.id}`, this.flags)]
        : [''];
    const summary = [...view.summary(), ...(ratings ? ratingChangeLines(match, ratings) : [])];
    this.printer.writeBoard(match, view, [...proof, ...again, ...refusal, ...summary, ...result]);
  }

  private showTerms(heading: string, match: AnyMatch): void {
    const terms = this.guide ? termsOf(match, this.guide, this.presenter.narrator) : [];
    const lines = terms.flatMap((term) => wrapped(printable(term), '  · '));
    this.printer.write([...said(heading), ...lines]);
  }

  /** In a terminal more lines would push the board out of sight, so it is drawn again with them. */
  private remark(match: AnyMatch, lines: readonly string[]): void {
    if (this.printer.scrolls) this.showBoard(match, lines);
    else this.printer.write(lines);
  }
}
