import {
  type AnyEvent,
  type AnyMatch,
  type AnyMove,
  type GemfallClient,
  GemfallError,
  isOver,
  type Schemas,
} from '#client';
import { leaversIn } from '#narration';
import type { Audit, Auditor } from '../proof/auditor.js';
import { type Command, commandIn, folded } from './commands.js';
import { EventFeed } from './event-feed.js';
import { MoveForm } from './form/move-form.js';
import type { Keyboard } from './keyboard.js';
import { hasLeft, isComputerIn, isWatching } from './standing.js';

/** All that the controller can have shown. How any of it looks is the views' business. */
export interface Screen {
  /** True if others' moves have scrolled the board away. */
  readonly hasLostBoard: boolean;
  /** The terms of a seat that the player may take. */
  showOffer(match: AnyMatch): void;
  showNotJoined(): void;
  showEvent(event: AnyEvent, match: AnyMatch): void;
  /** Before play starts, that is the seats. */
  showBoard(match: AnyMatch): void;
  /** The board with nothing cut short, however tall that is. */
  showWholeBoard(match: AnyMatch): void;
  showHelp(match: AnyMatch): void;
  showRules(match: AnyMatch): void;
  showAboutDraws(match: AnyMatch): void;
  showHowToSeatComputer(match: AnyMatch): void;
  showRefusal(error: GemfallError): void;
  showNotUnderstood(typed: string, match: AnyMatch): void;
  /** What goes before a form's next prompt, or what was wrong with the last answer. */
  showQuestion(form: MoveForm, complaint?: string): void;
  showFormHelp(): void;
  /** With what the match did to ratings, if it is rated, and a player's check of it. */
  showEnd(match: AnyMatch, ratings?: Schemas['MatchRatings'], audit?: Audit): void;
  showHowToResume(match: AnyMatch): void;
  showSeatGivenBack(match: AnyMatch): void;
  /** It is asked for again and again, since it may hold a running clock. */
  prompt(match: AnyMatch, form?: MoveForm): () => string;
  offerPrompt(match: AnyMatch): string;
  /** The move that an answer stands for on the board as it was shown, or a form to fill one in. */
  moveFor(typed: string, match: AnyMatch): AnyMove | MoveForm | undefined;
  /** The computer that a host asks for, if it can be seated. */
  computerFor(typed: string, match: AnyMatch): Schemas['ComputerRequest'] | undefined;
}

/** How far back a game with no rounds is told. */
const RECENT_EVENTS = 20;
const RATINGS_WAIT_SECONDS = 3;
/** Whoever leaves is not kept waiting for a server that is away. */
const GIVE_BACK_WITHIN_MS = 3000;

/** The match as an answer has left it, null if the player goes, or undefined to ask again. */
type Outcome = AnyMatch | null | undefined;

/** Plays one match through the API. It never prints: it tells the screen what there is to show. */
export class PlayController {
  private readonly leaving = new AbortController();
  private readonly signal = this.leaving.signal;
  /** It outlasts a change in the match, and a refusal, for as long as the turn is the player's. */
  private form: MoveForm | undefined;
  /** True for a guest who took an open seat, and has not asked to keep it while away. */
  private givesSeatBack = false;

  constructor(
    private readonly client: GemfallClient<AnyMatch>,
    private readonly keyboard: Keyboard,
    private readonly screen: Screen,
    private readonly auditor: Auditor,
  ) {
    keyboard.interrupted.addEventListener('abort', () => this.leaving.abort(), {
      signal: this.signal,
    });
  }

  /** True if the match has ended, and false if the player has left it. */
  async play(entered: AnyMatch): Promise<boolean> {
    let match = entered;
    let hasEnded = false;
    let ratings: Schemas['MatchRatings'] | undefined;
    let audit: Audit | undefined;
    try {
      const feed = await this.follow(entered);
      for (;;) {
        await feed.reach(match.version);
        // The others may play on for days, so one who has just left is not kept here.
        if (isOver(match) || hasLeft(match) !== hasLeft(entered)) break;
        const myTurn = match.legalMoves.length > 0;
        const next = await (myTurn ? this.takeTurn(match, feed) : this.wait(match, feed));
        if (!next) break;
        match = next;
      }
      // A match that never started has no deal or result to prove.
      if (isOver(match) && match.state !== null && match.you !== null)
        audit = await this.auditor.audit(match, this.signal);
      if (match.rated && match.result) ratings = await this.ratingsOf(match);
      hasEnded = isOver(match);
    } catch (error) {
      if (!this.signal.aborted) throw error;
    } finally {
      this.leaving.abort();
      if (hasEnded) this.screen.showEnd(match, ratings, audit);
      else if (await this.giveSeatBack(match)) this.screen.showSeatGivenBack(match);
      else this.screen.showHowToResume(match);
    }
    return hasEnded;
  }

  /** An empty chair would hold up all the others. False if the seat is still the player's. */
  private async giveSeatBack({ id, status }: AnyMatch): Promise<boolean> {
    if (status !== 'waiting' || !this.givesSeatBack) return false;
    const signal = AbortSignal.timeout(GIVE_BACK_WITHIN_MS);
    return this.client.cancel(id, { signal }).then(
      () => true,
      () => false,
    );
  }

  /** The result is shown even if its ratings cannot be had. */
  private ratingsOf({ id }: AnyMatch): Promise<Schemas['MatchRatings'] | undefined> {
    const asked = { wait: RATINGS_WAIT_SECONDS, signal: this.signal };
    return this.client.ratings.ofMatch(id, asked).catch(() => undefined);
  }

  /** Shows the current round's events, and from then on each one as it happens. */
  private async follow(entered: AnyMatch): Promise<EventFeed> {
    const { client, signal } = this;
    const earlier = await client.events(entered.id, { signal });
    const created = earlier.find((event) => event.type === 'MatchCreated');
    this.givesSeatBack = entered.you !== null && created?.data.seats[entered.you]?.type === 'open';
    const first =
      earlier.findLast(({ type }) => type === 'RoundStarted') ?? earlier.at(-RECENT_EVENTS);
    const after = (first?.version ?? 1) - 1;
    let match = entered;
    const left = earlier.filter(({ version }) => version <= after).flatMap(leaversIn);
    const observer = async (event: AnyEvent): Promise<void> => {
      // An event holds no names, so a newcomer's has to be read.
      if (event.type === 'PlayerJoined') match = await client.read(match.id, { signal });
      left.push(...leaversIn(event));
      this.screen.showEvent(event, { ...match, left });
    };
    return new EventFeed(client.stream(match.id, { after, signal }), after, observer);
  }

  /** While others move at once the board stays, if it can, so that its numbers keep their meaning. */
  private async takeTurn(match: AnyMatch, feed: EventFeed): Promise<AnyMatch | null> {
    const moot = new AbortController();
    const upsets = ({ type, data }: AnyEvent): boolean =>
      type === 'TurnChanged'
        ? this.screen.hasLostBoard || data.toMove.every((seat) => seat !== match.you)
        : ['DrawOffered', 'PlayerResigned', 'TurnTimedOut', 'TimeGivenBack'].includes(type);
    const changed = feed.find(match.version, upsets, moot.signal);
    changed.catch(() => null);
    try {
      return await this.converse(match, changed);
    } finally {
      moot.abort();
    }
  }

  private async wait(match: AnyMatch, feed: EventFeed): Promise<AnyMatch | null> {
    this.form = undefined;
    const moot = new AbortController();
    const signal = AbortSignal.any([this.signal, moot.signal]);
    const needed = this.whenNeeded(match, feed, signal);
    try {
      if (!(await this.hasSayWhileWaiting(match, needed))) return await needed;
      // The board or the question changes with each step, whoever is then to move.
      return await this.converse(match, Promise.race([needed, feed.reach(match.version + 1)]));
    } finally {
      moot.abort();
    }
  }

  /** Piped lines, and those typed ahead of a computer's answer, are meant for the next turn. */
  private isAskedOutOfTurn(match: AnyMatch): boolean {
    const computerIsNext = match.toMove.some((seat) => isComputerIn(match, seat));
    return this.keyboard.interactive && (isWatching(match) || !computerIsNext);
  }

  /** A pipe is heard out of turn only if it has no move for a match that may never start. */
  private async hasSayWhileWaiting(match: AnyMatch, needed: Promise<AnyMatch>): Promise<boolean> {
    if (this.isAskedOutOfTurn(match)) return true;
    const line = match.status === 'waiting' ? await this.keyboard.peek(needed) : undefined;
    const command = line === null ? 'quit' : commandIn(line ?? '', match);
    return ['quit', 'later', 'cancel', 'computer', 'rules'].includes(command ?? '');
  }

  private async whenNeeded(
    from: AnyMatch,
    feed: EventFeed,
    signal: AbortSignal,
  ): Promise<AnyMatch> {
    for (let match = from; ;) {
      await feed.reach(match.version + 1);
      match = await this.client.read(match.id, { signal });
      const isNews = match.status !== from.status || hasLeft(match) !== hasLeft(from);
      if (isNews || match.legalMoves.length > 0 || this.isAskedOutOfTurn(match)) return match;
    }
  }

  /** Asks until an answer changes the match, or something else has. Null if the player leaves. */
  private async converse(match: AnyMatch, changed: Promise<unknown>): Promise<AnyMatch | null> {
    const { client, screen, signal } = this;
    screen.showBoard(match);
    if (this.form) screen.showQuestion(this.form);
    for (;;) {
      const line = await this.keyboard.ask(screen.prompt(match, this.form), changed);
      if (line === undefined) return client.read(match.id, { signal });
      if (line === null) return null;
      const outcome = await (this.form
        ? this.fillIn(this.form, line.trim(), match)
        : this.answer(line.trim(), match));
      if (outcome !== undefined) return outcome;
    }
  }

  private async answer(typed: string, match: AnyMatch): Promise<Outcome> {
    const { client, screen, signal } = this;
    const move = screen.moveFor(typed, match);
    if (move instanceof MoveForm) screen.showQuestion((this.form = move));
    else if (move) return this.send(match, client.move(match.id, move, { signal }));
    else return this.obey(commandIn(typed, match), typed, match);
    return undefined;
  }

  /** A field may hold any text, so only a slash makes a command here. */
  private async fillIn(form: MoveForm, typed: string, match: AnyMatch): Promise<Outcome> {
    const { client, screen, signal } = this;
    const word = folded(typed);
    const command = typed.startsWith('/') ? commandIn(typed, match) : undefined;
    if (command === 'cancel' || (word === '/back' && form.isAtStart)) {
      this.form = undefined;
      return match;
    }
    let complaint: string | null = null;
    if (command === 'help') screen.showFormHelp();
    else if (command) return this.obey(command, typed, match);
    else if (word === '/back') form.back();
    else if (word === '/skip') complaint = form.skip();
    else complaint = form.answer(typed.replace(/^\/\//, '/'));
    if (!form.isWhole) {
      screen.showQuestion(form, complaint ?? undefined);
      return undefined;
    }

    const { move } = form;
    form.startAgain();
    const made = client.move(match.id, move, { signal }).then((after) => {
      this.form = undefined;
      return after;
    });
    return this.send(match, made);
  }

  private async obey(
    command: Command | undefined,
    typed: string,
    match: AnyMatch,
  ): Promise<Outcome> {
    const { client, screen, signal } = this;
    switch (command) {
      case 'later':
        this.givesSeatBack = false;
        return null;
      case 'quit':
        return null;
      case 'cancel':
        if (this.givesSeatBack && match.status === 'waiting') return null;
        return this.send(match, client.cancel(match.id, { signal }));
      case 'resign':
        return this.send(match, client.resign(match.id, { signal }));
      case 'offer-draw':
        return this.send(match, client.draw(match.id, { signal }));
      case 'computer': {
        const computer = screen.computerFor(typed, match);
        if (computer)
          return this.send(match, client.seatComputer(match.id, { ...computer, signal }));
        screen.showHowToSeatComputer(match);
        break;
      }
      case 'ask-about-draw':
        screen.showAboutDraws(match);
        break;
      case 'help':
        screen.showHelp(match);
        break;
      case 'rules':
        screen.showRules(match);
        break;
      case 'board':
        screen.showWholeBoard(match);
        break;
      case undefined:
        screen.showNotUnderstood(typed, match);
    }
    // A pipe's next line may be a move, which has to wait for the start.
    return match.status === 'waiting' && !this.keyboard.interactive ? match : undefined;
  }

  /** A refusal by the rules is no reason to stop playing, and nor is a fault in one move of theirs. */
  private async send(match: AnyMatch, command: Promise<AnyMatch>): Promise<AnyMatch> {
    try {
      return await command;
    } catch (error) {
      if (!(error instanceof GemfallError)) throw error;
      const isRefusal = [400, 403, 409, 413, 422].includes(error.status);
      if (!isRefusal && error.code !== 'game-fault') throw error;
      this.screen.showRefusal(error);
      return this.client.read(match.id, { signal: this.signal });
    }
  }
}
