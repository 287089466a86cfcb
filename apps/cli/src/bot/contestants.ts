import { existsSync } from 'node:fs';
import { type Game, levelOf, type Rulebook } from '#match';
import { botFor, isProgram, levelIn } from '../arena/contestant.js';
import type { BotTerms, Contestant } from '../arena/turn.js';
import { UserError } from '../failure.js';
import { reportStderr } from './play-online.js';

interface Terms extends BotTerms {
  readonly only?: readonly string[];
  /** With `keepRunning`, how many may wait for a match. */
  readonly mostIdle: number;
}

/** The copies of a contestant that play online: one for each match, and any that wait for the next. */
export class Contestants {
  private readonly isLevel: boolean;
  private readonly busy = new Set<Contestant>();
  private readonly idle: Contestant[] = [];
  private isClosed = false;

  constructor(
    readonly name: string,
    private readonly rulebook: Rulebook,
    private readonly terms: Terms,
  ) {
    this.isLevel = rulebook.games.some((game) => levelOf(game, name));
  }

  /**
   * Throws if the contestant cannot play at all, so that no match is lost in finding out. One that
   * is kept running is thereby started ahead of its first match.
   */
  async check(): Promise<void> {
    if (this.isLevel) return;
    if (!isProgram(this.name) && !existsSync(this.name))
      throw new UserError(`${this.name} is neither a file, a level nor exec:COMMAND.`);
    await this.lend('', (contestant) => contestant.prepare());
  }

  /** A level needs the rules here, and a bot does not. */
  plays(id: string): boolean {
    const { only } = this.terms;
    if (only && !only.includes(id)) return false;
    const game = this.rulebook.named(id);
    return !this.isLevel || (game !== undefined && levelOf(game, this.name) !== undefined);
  }

  /** Hands over a copy that is in no other match, with the game's rules if they are here. */
  async lend<T>(
    id: string,
    play: (contestant: Contestant, game: Game | undefined) => Promise<T>,
  ): Promise<T> {
    const game = this.rulebook.named(id);
    if (game && this.isLevel) return play(levelIn(game), game);
    const { name, terms, idle } = this;
    const contestant = idle.pop() ?? (await botFor(name, terms));
    this.busy.add(contestant);
    try {
      const played = await play(contestant, game);
      if (terms.keepRunning && !this.isClosed && idle.length < terms.mostIdle)
        idle.push(contestant);
      return played;
    } finally {
      this.busy.delete(contestant);
      if (!idle.includes(contestant)) contestant.close?.();
    }
  }

  /** Ends those in a match at once, even in the middle of a move. The others may exit by themselves. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const contestant of this.busy) contestant.close?.();
    await Promise.all(
      this.idle.splice(0).map(async (contestant) => {
        reportStderr('Outside any match', (await contestant.dismiss?.())?.stderr);
        contestant.close?.();
      }),
    );
  }
}
