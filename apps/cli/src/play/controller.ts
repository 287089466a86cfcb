import {
  type AnyEvent,
  type AnyMatch,
  type AnyMove,
  type GemfallClient,
  GemfallError,
  isOver,
  type Schemas,
} from '#client';
import { reasonOf } from '../connection/refusals.js';
import type { Audit, Auditor } from '../proof/auditor.js';
import { EventFeed } from './event-feed.js';
import type { Keyboard } from './keyboard.js';

/** All that the controller can have shown. How any of it looks is the views' business. */
export interface Screen {
  /** The terms of a seat that the player may take. */
  showOffer(match: AnyMatch): void;
  showNotJoined(): void;
  showEvent(event: AnyEvent, match: AnyMatch): void;
  showBoard(match: AnyMatch): void;
  /** The board with nothing cut short, however tall that is. */
  showWholeBoard(match: AnyMatch): void;
  showHelp(match: AnyMatch): void;
  showRefusal(reason: string): void;
  showNotUnderstood(answer: string, match: AnyMatch): void;
  /** With what the match did to ratings, if it is rated, and a player's check of it. */
  showEnd(match: AnyMatch, ratings?: Schemas['MatchRatings'], audit?: Audit): void;
  showHowToResume(match: AnyMatch): void;
  prompt(match: AnyMatch): string;
  offerPrompt(match: AnyMatch): string;
  /** The move that an answer stands for on the board as it was shown, if it stands for any. */
  moveFor(answer: string, match: AnyMatch): AnyMove | undefined;
}

/** How far back a game with no rounds is told. */
const RECENT_EVENTS = 20;
const RATINGS_WAIT_SECONDS = 3;

/** Plays one match through the API. It never prints: it tells the screen what there is to show. */
export class PlayController {
  private readonly leaving = new AbortController();
  private readonly signal = this.leaving.signal;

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
    let match: AnyMatch | null = entered;
    let ratings: Schemas['MatchRatings'] | undefined;
    let audit: Audit | undefined;
    try {
      const feed = await this.follow(entered);
      while (match && !isOver(match)) {
        await feed.reach(match.version);
        const myTurn: boolean = match.legalMoves.length > 0;
        match = await (myTurn ? this.converse(match, feed.ended) : this.wait(match, feed));
      }
      if (match) await feed.reach(match.version);
      // A match that never started has no deal or result to prove.
      if (match && match.state !== null && match.you !== null)
        audit = await this.auditor.audit(match, this.signal);
      if (match?.rated && match.result) ratings = await this.ratingsOf(match);
    } catch (error) {
      match = null;
      if (!this.signal.aborted) throw error;
    } finally {
      this.leaving.abort();
      if (match) this.screen.showEnd(match, ratings, audit);
      else this.screen.showHowToResume(entered);
    }
    return match !== null;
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
    const first =
      earlier.findLast(({ type }) => type === 'RoundStarted') ?? earlier.at(-RECENT_EVENTS);
    const after = (first?.version ?? 1) - 1;
    let match = entered;
    const observer = async (event: AnyEvent): Promise<void> => {
      // An event holds no names, so a newcomer's has to be read.
      if (event.type === 'PlayerJoined') match = await client.read(match.id, { signal });
      this.screen.showEvent(event, match);
    };
    return new EventFeed(client.stream(match.id, { after, signal }), after, observer);
  }

  private async wait(match: AnyMatch, feed: EventFeed): Promise<AnyMatch | null> {
    const moot = new AbortController();
    const signal = AbortSignal.any([this.signal, moot.signal]);
    const needed = this.whenNeeded(match, feed, signal);
    // Piped lines, and those typed ahead of a computer's answer, are meant for the next turn.
    const computerIsNext =
      match.you !== null && match.toMove.some((seat) => match.seats[seat]?.type === 'computer');
    try {
      if (computerIsNext || !(await this.hasSayWhileWaiting(match, needed))) return await needed;
      // The board or the question changes with each step, whoever is then to move.
      return await this.converse(match, Promise.race([needed, feed.reach(match.version + 1)]));
    } finally {
      moot.abort();
    }
  }

  /** A pipe is heard out of turn only if it has no move for a match that may never start. */
  private async hasSayWhileWaiting(
    { status }: AnyMatch,
    needed: Promise<AnyMatch>,
  ): Promise<boolean> {
    if (this.keyboard.interactive) return true;
    const line = status === 'waiting' ? await this.keyboard.peek(needed) : undefined;
    return line === null || /^\s*(q|quit|cancel)\s*$/i.test(line ?? '');
  }

  private async whenNeeded(
    from: AnyMatch,
    feed: EventFeed,
    signal: AbortSignal,
  ): Promise<AnyMatch> {
    for (let match = from; ;) {
      await feed.reach(match.version + 1);
      match = await this.client.read(match.id, { signal });
      if (isOver(match) || match.legalMoves.length > 0) return match;
    }
  }

  /** Asks until an answer changes the match, or something else has. Null if the player leaves. */
  private async converse(match: AnyMatch, changed: Promise<unknown>): Promise<AnyMatch | null> {
    const { client, screen, signal } = this;
    screen.showBoard(match);
    for (;;) {
      const line = await this.keyboard.ask(screen.prompt(match), changed);
      if (line === undefined) return client.read(match.id, { signal });
      const answer = line?.normalize('NFKC').trim().toLowerCase() ?? 'quit';
      const move = screen.moveFor(answer, match);
      if (move) return this.send(match, client.move(match.id, move, { signal }));
      if (answer === 'resign' || answer === 'cancel') {
        return this.send(match, client[answer](match.id, { signal }));
      }
      if (answer === 'quit' || answer === 'q') return null;
      if (answer === 'help' || answer === '?') screen.showHelp(match);
      else if (answer === 'board') screen.showWholeBoard(match);
      else screen.showNotUnderstood(answer, match);
    }
  }

  /** A refusal by the rules is no reason to stop playing, and nor is a fault in one move of theirs. */
  private async send(match: AnyMatch, command: Promise<AnyMatch>): Promise<AnyMatch> {
    try {
      return await command;
    } catch (error) {
      if (!(error instanceof GemfallError)) throw error;
      if (![403, 409].includes(error.status) && error.code !== 'game-fault') throw error;
      this.screen.showRefusal(reasonOf(error));
      return this.client.read(match.id, { signal: this.signal });
    }
  }
}
