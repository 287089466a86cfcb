import type { GameInfo, GemfallError, AnyMatch, AnyEvent, AnyMove, Schemas } from '#client';
import {
  type Cast,
  castOf,
  hasLeft,
  isWorthRanking,
  matchResult,
  nameOf,
  narrate,
  printable,
  printableLines,
  seatCalled,
  termsOf,
} from '#narration';
import { folded } from '../play/commands.js';
import type { PlayFlags } from '../play/flags.js';
import type { Screen } from '../play/screen.js';
import type { MoveForm } from '../play/form/move-form.js';
import { computerIn } from '../play/seating.js';
import { isInvited, maySeatComputer, openSeats } from '../play/standing.js';
import type { Audit } from '../proof/auditor.js';
import { alarmLines, inBrief, proofLines } from './verdict-at-end.js';
import { BoardPrinter, type Output } from './board-printer.js';
import { colours, rule, said, wrapped } from './text.js';
import { gemfallCommand } from './command-line.js';
import { FORM_HELP, MORE_FORM_HELP, questionLines, questionPrompt, refusalLines } from './form.js';
import type { GameView, Presenter } from './presenter.js';
import {
  aboutDraws,
  clockLines,
  commandsOf,
  drawLines,
  HOW_TO_SEAT_COMPUTER,
  notUnderstood,
  promptOf,
  runningBank,
} from './prompts.js';
import { ratingChangeLines } from './ratings.js';
import { rankingLines, rosterLines } from './roster.js';

const LISTED = 'The match is listed as open, so any player may take a seat.';
const UNLISTED = 'The match is in no list, so only someone who is given its id can join.';

/** The console game's output. */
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

  get hasLostBoard(): boolean {
    return this.printer.hasLostBoard;
  }

  showTitle(match: AnyMatch): void {
    this.printer.write(said(`${this.guide?.name ?? match.game}, match ${match.id}`));
    if (this.guide?.rules) this.printer.write(said('Type rules to read how to play.'));
  }

  showOffer(match: AnyMatch): void {
    const cast = this.cast(match);
    this.showTerms(`${nameOf(cast, match.host)} offers these terms:`, match);
    if (match.seats.length === 2 && !cast.seatNames) return;
    const seat = match.you ?? openSeats(match)[0] ?? 0;
    this.printer.write([...rosterLines(cast), ...said(`Your seat: ${seatCalled(cast, seat)}.`)]);
  }

  showNotJoined(): void {
    this.printer.write(['You have not joined.']);
  }

  showEntry(match: AnyMatch): void {
    const { printer, flags } = this;
    if (match.you === null && match.status === 'playing' && !printer.scrolls) this.showBoard(match);
    if (match.status !== 'waiting') return;
    const join = `play --join ${match.id}`;
    if (isInvited(match)) {
      printer.write(['To accept:', gemfallCommand(join, flags)]);
      return;
    }
    // A guest has read the terms, and it is not for them to hand out the seats.
    if (match.you !== null && match.you !== match.host) {
      printer.write(said(`You have a seat. ${commandsOf(match)}`));
      return;
    }
    this.showTerms('The terms:', match);
    const open = match.seats.filter(({ type }) => type === 'open');
    const isListed = open.some(({ listed = true }) => listed);
    if (open.length > 0) printer.write(said(isListed ? LISTED : UNLISTED));
    const { length } = match.awaited;
    printer.write([
      ...said(
        `Waiting for ${length > 1 ? `${length} players` : 'an opponent'}, who can join with:`,
      ),
      gemfallCommand(join, { ...flags, name: 'Guest' }),
    ]);
  }

  showEvent(event: AnyEvent, match: AnyMatch): void {
    // The result comes under the last board.
    const sentence =
      event.type === 'MatchEnded'
        ? null
        : narrate(event, this.cast(match), this.presenter.narrator);
    if (sentence === null) return;
    const text = printable(sentence);
    this.printer.writeNews(wrapped(event.type === 'RoundEnded' ? colours.bold(text) : text, '» '));
  }

  showBoard(match: AnyMatch, notice: readonly string[] = []): void {
    const view = this.viewOf(match);
    const under = [...this.statusLines(match, view), ...this.refusal.splice(0), ...notice];
    this.printer.writeBoard(match, view, under);
  }

  showWholeBoard(match: AnyMatch): void {
    const view = this.viewOf(match);
    this.printer.write([...(view?.board(this.guide) ?? []), ...this.statusLines(match, view)]);
  }

  showHelp(match: AnyMatch): void {
    const view = this.viewOf(match);
    this.remark(match, [
      ...said(view?.rules ?? 'The match starts when every seat is taken.'),
      ...(view?.glossary(this.guide) ?? []),
      ...said(
        `${view ? 'Type board to see the whole board. ' : ''}${commandsOf(match, this.guide)}`,
      ),
    ]);
  }

  /** The board is not drawn again, since the rules may take all of the screen. */
  showRules(match: AnyMatch): void {
    const view = this.viewOf(match);
    const rules = this.guide?.rules ?? (view?.hasRoster ? undefined : view?.rules);
    const lines = printableLines(rules ?? 'This game has no rules to show here.');
    this.printer.write([...rule('How to play'), ...lines.flatMap((line) => wrapped(line))]);
  }

  showAboutDraws(match: AnyMatch): void {
    this.remark(match, said(aboutDraws(match)));
  }

  showHowToSeatComputer(match: AnyMatch): void {
    const levels = (this.guide?.levels ?? []).map(({ id }) => id).join(', ');
    const seats = openSeats(match).map((seat) => seatCalled(this.cast(match), seat));
    const advice = maySeatComputer(match)
      ? `${HOW_TO_SEAT_COMPUTER} Levels: ${levels}. Open: ${seats.join(', ')}.`
      : 'Only the host can give a seat to the computer, and only an open one.';
    this.remark(match, said(advice));
  }

  showRefusal(error: GemfallError): void {
    this.refusal.push(...refusalLines(error, this.guide));
    if (!this.printer.scrolls) this.printer.write(this.refusal.splice(0));
  }

  showNotUnderstood(typed: string, match: AnyMatch): void {
    const [view, answer] = [this.viewOf(match), folded(typed)];
    const opened = view?.openedBy?.(answer);
    if (opened) this.opened = { over: match, view: opened };
    const narrowed = opened ?? view?.narrowedTo?.(answer);
    if (narrowed) this.printer.writeBoard(match, narrowed, this.statusLines(match, narrowed));
    else this.remark(match, answer === '' ? [] : said(notUnderstood(typed, match, view)));
  }

  showQuestion(form: MoveForm, complaint?: string): void {
    const red = (text: string | undefined): string[] =>
      text === undefined ? [] : wrapped(colours.red(printable(text)));
    const opening = form.isAtStart ? [...red(form.notice), ...said(FORM_HELP)] : [];
    this.printer.write(
      complaint === undefined ? [...opening, ...questionLines(form)] : red(complaint),
    );
  }

  showFormHelp(): void {
    this.printer.write(said(MORE_FORM_HELP));
  }

  /** The last board and a whole proof do not fit on one screen. Only an alarm displaces the board. */
  showEnd(match: AnyMatch, ratings?: Schemas['MatchRatings'], audit?: Audit): void {
    const verdict = audit?.verdict;
    if (verdict?.status === 'holds')
      this.printer.write(['', ...proofLines(verdict, this.cast(match))]);
    const more = verdict?.status === 'holds' ? ' What that proves is above the board.' : '';
    const brief = verdict && verdict.status !== 'broken' ? said(inBrief(verdict) + more) : [];
    this.showResult(match, ratings, brief);
    if (audit?.verdict.status === 'broken') this.printer.write(['', ...alarmLines(audit)]);
  }

  showHowToResume(match: AnyMatch): void {
    const { id, tournamentId, you } = match;
    const saved = hasLeft(match)
      ? 'You have left the match. The others play on, and the computer plays your seat. You rank below all who stay. To watch the rest:'
      : 'The match is saved, and its clock keeps running. To go back to it:';
    const action =
      tournamentId && you !== null ? `tournament play ${tournamentId}` : `play --resume ${id}`;
    this.printer.write(['', ...said(saved), gemfallCommand(action, this.flags)]);
  }

  showSeatGivenBack({ id }: AnyMatch): void {
    this.printer.write([
      '',
      ...said('You have given your seat back. To take one again, while any is open:'),
      gemfallCommand(`play --join ${id}`, this.flags),
    ]);
  }

  prompt(match: AnyMatch, form?: MoveForm): () => string {
    const text = form ? questionPrompt(form) : promptOf(match, this.viewOf(match));
    return () => (this.printer.scrolls ? runningBank(match) : '') + text;
  }

  offerPrompt({ you }: AnyMatch): string {
    return you === null ? 'Join? (yes, no)> ' : 'Join? (yes, later, decline)> ';
  }

  moveFor(typed: string, match: AnyMatch): AnyMove | MoveForm | undefined {
    return this.viewOf(match)?.moveFor(folded(typed), typed);
  }

  computerFor(typed: string, match: AnyMatch): Schemas['ComputerRequest'] | undefined {
    return this.guide && maySeatComputer(match) ? computerIn(typed, match, this.guide) : undefined;
  }

  private cast(match: AnyMatch): AnyMatch & Cast {
    return castOf(match, this.guide);
  }

  /** Under the board, or in its place while the seats fill. */
  private statusLines(match: AnyMatch, view: GameView | null): string[] {
    const cast = this.cast(match);
    if (match.status === 'waiting') return rosterLines(cast);
    return [...clockLines(cast, view), ...drawLines(cast)];
  }

  /** What an answer has opened is closed when the match is next read. */
  private viewOf(match: AnyMatch): GameView | null {
    return this.opened?.over === match
      ? this.opened.view
      : this.presenter.viewOf(this.cast(match), this.guide);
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
    const cast = this.cast(match);
    const result = wrapped(colours.bold(printable(matchResult(match.result, cast))));
    const again =
      this.printer.scrolls &&
      match.you !== null &&
      !match.tournamentId &&
      this.guide?.offered !== false
        ? ['To play again:', gemfallCommand(`play --rematch ${match.id}`, this.flags)]
        : [''];
    const ranking = isWorthRanking(match) ? rankingLines(cast, match.result, ratings?.seats) : [];
    const isTold = ranking.length > 0 && ratings?.status === 'counted';
    const changes = ratings && !isTold ? ratingChangeLines(cast, ratings) : [];
    const summary = [...view.summary(), ...ranking, ...changes];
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
