import { type AnyEvent, type AnyMatch, type GemfallClient, isOver, type Schemas } from '#client';
import { hasLeft, leaversIn } from '#narration';
import type { Audit, Auditor } from '../proof/auditor.js';
import { commandIn } from './commands.js';
import { Dialogue } from './dialogue.js';
import { EventFeed } from './event-feed.js';
import type { Keyboard } from './keyboard.js';
import type { Screen } from './screen.js';
import { isComputerIn, isWatching } from './standing.js';

/** How far back a game with no rounds is told. */
const RECENT_EVENTS = 20;
const RATINGS_WAIT_SECONDS = 3;
/** Whoever leaves is not kept waiting for a server that is away. */
const GIVE_BACK_WITHIN_MS = 3000;

/** Plays one match through the API. It never prints: it tells the screen what there is to show. */
export class PlayController {
  private readonly leaving = new AbortController();
  private readonly signal = this.leaving.signal;
  private readonly dialogue: Dialogue;

  constructor(
    private readonly client: GemfallClient<AnyMatch>,
    private readonly keyboard: Keyboard,
    private readonly screen: Screen,
    private readonly auditor: Auditor,
  ) {
    this.dialogue = new Dialogue(client, keyboard, screen, this.signal);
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
    if (status !== 'waiting' || !this.dialogue.givesSeatBack) return false;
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
    this.dialogue.givesSeatBack =
      entered.you !== null && created?.data.seats[entered.you]?.type === 'open';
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
      return await this.dialogue.converse(match, changed);
    } finally {
      moot.abort();
    }
  }

  private async wait(match: AnyMatch, feed: EventFeed): Promise<AnyMatch | null> {
    this.dialogue.endTurn();
    const moot = new AbortController();
    const signal = AbortSignal.any([this.signal, moot.signal]);
    const needed = this.whenNeeded(match, feed, signal);
    try {
      if (!(await this.hasSayWhileWaiting(match, needed))) return await needed;
      // The board or the question changes with each step, whoever is then to move.
      return await this.dialogue.converse(
        match,
        Promise.race([needed, feed.reach(match.version + 1)]),
      );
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
}
