import { type Game, invalidField, refusal, type Refusal, type Rulebook } from '#match';
import { type Settings, StartError } from './settings.js';

const idsOf = (games: readonly Game[]): string[] => games.map(({ id }) => id);

export const isBuiltIn = ({ file }: Game): boolean => file === undefined;

/**
 * The games in which something new may be started. A built-in game that is off stays in the
 * rulebook, so that whatever has begun in it goes on.
 */
export class OfferedGames {
  readonly all: readonly Game[];
  /** The ids of the built-in games that are off. */
  readonly off: readonly string[];

  constructor({ games }: Rulebook, chosen: Settings['GEMFALL_BUILT_IN']) {
    const builtIn = idsOf(games.filter(isBuiltIn));
    const unknown = chosen?.find((id) => !builtIn.includes(id));
    if (unknown !== undefined)
      throw new StartError(
        `GEMFALL_BUILT_IN names ${JSON.stringify(unknown)}, which is not a built-in game. List some of ${builtIn.join(', ')}, or set it to none.`,
      );
    this.off = builtIn.filter((id) => chosen && !chosen.includes(id));
    this.all = games.filter(({ id }) => !this.off.includes(id));
    if (this.all.length === 0)
      throw new StartError(
        'There is no game to offer: GEMFALL_BUILT_IN is none, and no game of your own is loaded. Load one with --game or GEMFALL_GAMES.',
      );
  }

  get ids(): string[] {
    return idsOf(this.all);
  }

  named(id: string): Game | undefined {
    return this.all.find((game) => game.id === id);
  }

  /** For a request whose field `game` names none of these. */
  noSuchGame(): Refusal {
    return invalidField('game', `must be one of: ${this.ids.join(', ')}`);
  }

  /** For a request that would start something new from what is stored, such as a rematch. */
  refusalIfOff(id: string): Refusal | null {
    if (!this.off.includes(id)) return null;
    return refusal(
      'game-not-offered',
      `This server does not offer ${id}, so nothing new can be started in it. It offers: ${this.ids.join(', ')}.`,
    );
  }
}
