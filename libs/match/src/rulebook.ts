import { lifeCycleEventSchema, type Setup } from './events.js';
import { LATEST_FORMAT } from './formats.js';
import type { Game } from './game.js';
import type { Match } from './match.js';

/** A match needs rules that are not at hand. The message names them, and holds no secret. */
export class UnknownRulesError extends Error {}

/** `sign` says how the match showed it. */
export function editedRules(
  game: string,
  rulesVersion: number,
  sign?: string,
  options?: ErrorOptions,
): UnknownRulesError {
  return new UnknownRulesError(
    `The rules of ${game} version ${rulesVersion} were edited without a new rulesVersion, and this match does not fit them${sign ? `: ${sign}` : ''}. Load the rules that it was played under.`,
    options,
  );
}

/** The games that a process knows. It is made once, and handed to whatever needs rules. */
export class Rulebook {
  /** The newest rules of each game, which new matches are played under. */
  readonly games: readonly Game[];

  /** `all` may hold several rules versions of one game: a match keeps those that it began with. */
  constructor(readonly all: readonly Game[]) {
    this.games = all.filter(
      (game) =>
        !all.some(({ id, rulesVersion }) => id === game.id && rulesVersion > game.rulesVersion),
    );
  }

  named(id: string): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  /** The rules that a match was created under, if they are here. */
  find({ formatVersion, game, rulesVersion }: Setup): Game | undefined {
    if (formatVersion > LATEST_FORMAT) return undefined;
    return this.all.find((known) => known.id === game && known.rulesVersion === rulesVersion);
  }

  of(setup: Setup): Game {
    const rules = this.find(setup);
    if (rules) return rules;
    const { formatVersion, game, rulesVersion } = setup;
    throw new UnknownRulesError(
      formatVersion > LATEST_FORMAT
        ? `The match is in format ${formatVersion}, which needs a later release of Gemfall.`
        : `The rules of ${game.slice(0, 40)} version ${rulesVersion} are not loaded. They need their file, given with --game or GEMFALL_GAMES, or a later release.`,
    );
  }

  /** A match's rules, if they are here and its board is one that they can play on. */
  playable({ setup, stranded }: Match): Game | null {
    return stranded ? null : (this.find(setup) ?? null);
  }

  /** The rules for a match's board. If it is stranded, this throws and says why. */
  forBoard({ setup, stranded }: Match): Game {
    const rules = this.of(setup);
    if (stranded) throw editedRules(setup.game, setup.rulesVersion);
    return rules;
  }

  /**
   * The rules to decide a command with. A stranded match gets a stand-in that throws as soon as it
   * is asked anything, so that the match can still be ended: no ending asks the game.
   */
  forCommand(match: Match): Game {
    return this.playable(match) ?? new Proxy({} as Game, { get: () => this.forBoard(match) });
  }
}

/** Every type of event that a match under these rules can have. */
export function eventTypesOf({ all }: Rulebook): string[] {
  const schemas = [lifeCycleEventSchema, ...all.map((game) => game.schemas.event)];
  return [
    ...new Set(schemas.flatMap(({ options }) => options.map(({ shape }) => shape.type.value))),
  ];
}
