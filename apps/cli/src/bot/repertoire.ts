import { existsSync } from 'node:fs';
import { levelOf, type Rulebook } from '#match';
import type { Contestant } from '../arena/bout.js';
import { botFor, contestantFor, isProgram } from '../arena/contestant.js';
import { UserError } from '../failure.js';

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
