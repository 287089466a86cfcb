import { existsSync } from 'node:fs';
import pLimit, { type LimitFunction } from 'p-limit';
import { type AnyMatch, isOver } from '#client';
import { levelOf, type Rulebook } from '#match';
import { botFor, contestantFor, isProgram } from '../arena/contestant.js';
import type { Contestant } from '../arena/match-plan.js';
import { UserError } from '../failure.js';
import { isInvited } from '../play/standing.js';
import type { Deck, MatchLink } from './match-link.js';
import { playOnline, readIfChanged, reportNotes } from './play-online.js';

/** The games that a contestant plays online. A level needs the rules here, and a bot does not. */
export class PlayableGames {
  private readonly isLevel: boolean;

  constructor(
    readonly name: string,
    private readonly rulebook: Rulebook,
    private readonly only?: readonly string[],
  ) {
    this.isLevel = rulebook.games.some((game) => levelOf(game, name));
  }

  /** Throws if the contestant cannot play at all, so that no match is lost in finding out. */
  async checkContestant(): Promise<void> {
    if (this.isLevel) return;
    if (!isProgram(this.name) && !existsSync(this.name))
      throw new UserError(`${this.name} is neither a file, a level nor exec:COMMAND.`);
    const contestant = await this.contestantIn('');
    await contestant.prepare().finally(() => contestant.close?.());
  }

  plays(id: string): boolean {
    if (this.only && !this.only.includes(id)) return false;
    const game = this.rulebook.named(id);
    return !this.isLevel || (game !== undefined && levelOf(game, this.name) !== undefined);
  }

  contestantIn(id: string): Promise<Contestant> {
    const game = this.rulebook.named(id);
    return game ? contestantFor(game, this.name) : botFor({ id }, this.name);
  }
}

interface Terms {
  readonly moveSeconds: number;
  /** The most to play at once. */
  readonly invitations: number;
  readonly playerId: string;
  readonly playable: PlayableGames;
  deckFor(game: string): Deck;
  onEnd(match: AnyMatch): Promise<void>;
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
    if (!isInvited(match)) return this.play(match);
    await this.invitations(async () =>
      this.play(await link.join(id, terms.deckFor(match.game)).catch(readIfChanged(link, id))),
    );
  }

  private async play(seated: AnyMatch): Promise<void> {
    const { link } = this;
    let match = seated;
    while (match.status === 'waiting' && match.you !== null) match = await link.after(match);
    if (match.status !== 'playing' || match.you === null) return;
    const { playable, moveSeconds } = this.terms;
    const contestant = await playable.contestantIn(match.game);
    this.contestants.add(contestant);
    try {
      const player = { name: playable.name, contestant, moveSeconds };
      const played = await playOnline(link, match, match.you, player);
      reportNotes(played);
      match = played.match;
    } finally {
      this.contestants.delete(contestant);
      contestant.close?.();
    }
    // The others may play on without the bot.
    while (!isOver(match)) match = await link.after(match);
    await this.terms.onEnd(match);
  }
}
