import { type AnyMatch, isOver } from '#client';
import type { Connection } from '../connection/connect.js';
import { isInvited } from '../play/standing.js';
import type { Contestants } from './contestants.js';
import type { Deck, MatchLink } from './match-link.js';
import type { Places } from './places.js';
import { type Player, playOnline, readIfChanged, reportNotes } from './play-online.js';

interface Terms extends Pick<Player, 'moveSeconds' | 'retries'>, Pick<Connection, 'gameOf'> {
  readonly contestants: Contestants;
  readonly places: Places;
  deckFor(game: string): Deck;
  onEnd(match: AnyMatch): Promise<void>;
  onTrouble(id: string, error: unknown): void;
}

/** The matches that a bot has in hand. After a restart the server tells it of them again. */
export class ActiveMatches {
  private readonly inHand = new Map<string, Promise<void>>();

  constructor(
    private readonly link: MatchLink,
    private readonly terms: Terms,
  ) {}

  /** Gives the matches that are in play already their places, before any other can take them. */
  async takeUp(): Promise<void> {
    const { contestants, places } = this.terms;
    for (const match of await this.link.inPlay()) {
      if (!contestants.plays(match.game)) continue;
      places.hold(match.id);
      void this.attend(match.id);
    }
  }

  /** Sees a match through to its end, unless that is already being done. */
  attend(id: string): Promise<void> {
    const attending =
      this.inHand.get(id) ??
      this.seeThrough(id)
        .catch((error: unknown) => this.terms.onTrouble(id, error))
        .finally(() => {
          this.inHand.delete(id);
          this.link.forget(id);
          this.terms.places.release(id);
        });
    this.inHand.set(id, attending);
    return attending;
  }

  private async seeThrough(id: string): Promise<void> {
    const { link, terms } = this;
    const match = await link.read(id);
    if (!terms.contestants.plays(match.game) || isOver(match)) return;
    if (!isInvited(match)) return this.play(match);
    if (terms.places.isFull)
      console.log(`The invitation to match ${id} waits until another match ends. See --at-once.`);
    await terms.places.waitFor(id);
    return this.play(await link.join(id, terms.deckFor(match.game)).catch(readIfChanged(link, id)));
  }

  private async play(seated: AnyMatch): Promise<void> {
    const { link } = this;
    let match = seated;
    while (match.status === 'waiting' && match.you !== null) match = await link.after(match);
    const seat = match.you;
    if (match.status !== 'playing' || seat === null) return;
    const { contestants, places, moveSeconds, retries, gameOf } = this.terms;
    // Unless this run joined it, only now: it may have waited for a bot that was waiting for this one.
    places.hold(match.id);
    const terms = { name: contestants.name, info: await gameOf(match.game), moveSeconds, retries };
    const played = await contestants.lend(match.game, (contestant, game) =>
      playOnline(link, match, seat, { ...terms, contestant, game }),
    );
    reportNotes(played);
    match = played.match;
    // The others may play on without the bot.
    while (!isOver(match)) match = await link.after(match);
    await this.terms.onEnd(match);
  }
}
