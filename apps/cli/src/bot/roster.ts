import pLimit, { type LimitFunction } from 'p-limit';
import type { AnyMatch } from '#client';
import type { Contestant } from '../arena/bout.js';
import type { BotFlags } from './flags.js';
import type { Deck, MatchLink } from './match-link.js';
import { type Played, playOnline, readIfChanged } from './play-online.js';
import type { PlayableGames } from './repertoire.js';

interface Terms extends Pick<BotFlags, 'moveSeconds' | 'invitations'> {
  readonly playerId: string;
  readonly playable: PlayableGames;
  deckFor(game: string): Deck;
  onEnd(played: Played): Promise<void>;
  onTrouble(id: string, error: unknown): void;
}

/** The matches that a bot has in hand. After a restart the server tells it of them again. */
export class ActiveMatches {
  private readonly inHand = new Map<string, Promise<void>>();
  private readonly contestants = new Set<Contestant>();
  private readonly invitations: LimitFunction;

  constructor(
    private readonly link: MatchLink,
    private readonly terms: Terms,
  ) {
    this.invitations = pLimit(terms.invitations);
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
        });
    this.inHand.set(id, attending);
    return attending;
  }

  /** Ends every bot, even in the middle of a move. */
  close(): void {
    for (const contestant of this.contestants) contestant.close?.();
  }

  private async seeThrough(id: string): Promise<void> {
    const { link, terms } = this;
    const match = await link.read(id);
    if (!terms.playable.plays(match.game)) return;
    if (match.status !== 'waiting') return this.play(match);
    const guest = match.seats[1];
    if (guest.type !== 'player' || guest.id !== terms.playerId)
      return this.play(await link.after(match));
    await this.invitations(async () =>
      this.play(await link.join(id, terms.deckFor(match.game)).catch(readIfChanged(link, id))),
    );
  }

  private async play(match: AnyMatch): Promise<void> {
    if (match.status !== 'playing' || match.you === null) return;
    const { playable, moveSeconds } = this.terms;
    const contestant = await playable.contestantIn(match.game);
    this.contestants.add(contestant);
    try {
      const player = { name: playable.name, contestant, moveSeconds };
      await this.terms.onEnd(await playOnline(this.link, match, match.you, player));
    } finally {
      this.contestants.delete(contestant);
      contestant.close?.();
    }
  }
}
