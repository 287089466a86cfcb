import { type GemfallClient, GemfallError, type Match, type MatchEvent } from '#client';
import { EventFeed } from './event-feed.js';
import type { Keyboard } from './keyboard.js';
import type { Screen } from './screen.js';

const isOver = ({ status }: Match): boolean => status === 'finished' || status === 'cancelled';

/** Plays one match through the API. It never prints: it tells the screen what there is to show. */
export class PlayController {
  private readonly leaving = new AbortController();
  private readonly signal = this.leaving.signal;

  constructor(
    private readonly client: GemfallClient,
    private readonly keyboard: Keyboard,
    private readonly screen: Screen,
  ) {
    keyboard.interrupted.addEventListener('abort', () => this.leaving.abort());
  }

  async play(entered: Match): Promise<void> {
    let match: Match | null = entered;
    try {
      const feed = await this.follow(entered);
      while (match && !isOver(match)) {
        await feed.reach(match.version);
        match = await (match.legalMoves.length > 0
          ? this.takeTurn(match, feed)
          : this.wait(match, feed));
      }
      if (match) await feed.reach(match.version);
    } catch (error) {
      match = null;
      if (!this.signal.aborted) throw error;
    } finally {
      this.leaving.abort();
      if (match) this.screen.showEnd(match);
      else this.screen.showHowToResume(entered);
    }
  }

  /** Shows the current round's events, and from then on each one as it happens. */
  private async follow(entered: Match): Promise<EventFeed> {
    const { client, signal } = this;
    const earlier = await client.events(entered.id, { signal });
    const after = (earlier.findLast(({ type }) => type === 'RoundStarted')?.version ?? 1) - 1;
    let match = entered;
    const observer = async (event: MatchEvent): Promise<void> => {
      // An event holds no names, so a newcomer's has to be read.
      if (event.type === 'PlayerJoined') match = await client.read(match.id, { signal });
      this.screen.showEvent(event, match);
    };
    return new EventFeed(client.stream(match.id, { after, signal }), after, observer);
  }

  /** Gives the match as it next stands, or null if the player leaves. */
  private async takeTurn(match: Match, feed: EventFeed): Promise<Match | null> {
    this.screen.showBoard(match);
    return this.converse(match, feed.ended);
  }

  private async wait(match: Match, feed: EventFeed): Promise<Match | null> {
    const moot = new AbortController();
    const signal = AbortSignal.any([this.signal, moot.signal]);
    const needed = this.whenNeeded(match.id, signal);
    // Piped lines, and those typed ahead of a computer's answer, are meant for the next turn.
    const computerIsNext = match.toMove.some((seat) => match.seats[seat].type === 'computer');
    try {
      if (computerIsNext || !(await this.hasSayWhileWaiting(match, needed))) return await needed;
      // The question changes as soon as somebody joins, whoever is then to move.
      const joined = match.status === 'waiting' ? [feed.reach(match.version + 1)] : [];
      return await this.converse(match, Promise.race([needed, ...joined]));
    } finally {
      moot.abort();
    }
  }

  /** A pipe is heard out of turn only if it has no move for a match that may never start. */
  private async hasSayWhileWaiting({ status }: Match, needed: Promise<Match>): Promise<boolean> {
    if (this.keyboard.interactive) return true;
    const line = status === 'waiting' ? await this.keyboard.peek(needed) : undefined;
    return line === null || /^\s*(q|quit|cancel)\s*$/i.test(line ?? '');
  }

  private async whenNeeded(id: string, signal: AbortSignal): Promise<Match> {
    for (;;) {
      const match = await this.client.read(id, { wait: 30, signal });
      if (isOver(match) || match.legalMoves.length > 0) return match;
    }
  }

  /** Asks until an answer changes the match, or something else has. */
  private async converse(match: Match, changed: Promise<unknown>): Promise<Match | null> {
    const { client, screen, signal } = this;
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
      else screen.showNotUnderstood(answer, match);
    }
  }

  /** A refusal by the rules is no reason to stop playing. */
  private async send(match: Match, command: Promise<Match>): Promise<Match> {
    try {
      return await command;
    } catch (error) {
      if (!(error instanceof GemfallError) || ![403, 409].includes(error.status)) throw error;
      this.screen.showRefusal(error.message);
      return this.client.read(match.id, { signal: this.signal });
    }
  }
}
