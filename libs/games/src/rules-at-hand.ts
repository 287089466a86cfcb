// The rules that logs are played again by: the verifier's own, and those that a server shares.
import { z } from 'zod';
import { Rulebook, type Setup, setupSchema } from '#match';
import { adapt, type GameDefinition } from '#own-game';
import { BUILT_IN } from './games.js';

export interface RulesOptions {
  /** Games of your own, as their modules export them. */
  readonly games?: readonly GameDefinition[];
  /** Takes the place of `games` and of the built-in ones. */
  readonly rulebook?: Rulebook;
}

/** Gives the rules that a server shares, or undefined if it does not. It rejects if they do not load. */
export type FetchRules = (
  game: string,
  rulesVersion: number,
) => Promise<GameDefinition | undefined>;

export interface MissingRulesOptions {
  /** Is asked for the rules of a game that are not at hand. */
  readonly fetchRules?: FetchRules;
  /** Checks all the rest of a game whose rules are missing. That is `broken` or `unreadable`. */
  readonly evenWithoutRules?: boolean;
}

export interface RulesAtHand {
  readonly rulebook: Rulebook;
  /** The part of it that the verifier brought itself. */
  readonly own: Rulebook;
  /** True if any came from `fetchRules`. */
  readonly rulesFetched: boolean;
  /** Why some that were asked for did not load. */
  readonly failure?: string;
}

export const isBuiltIn = (game: string): boolean => BUILT_IN.some(({ id }) => id === game);

export const onlyOwn = (own: Rulebook): RulesAtHand => ({
  rulebook: own,
  own,
  rulesFetched: false,
});

/**
 * True if a log of this game must fit the verifier's own rules. Otherwise a server could escape them
 * by logging another version, or a move on which they throw.
 */
export const isHeldToOwn = ({ own }: RulesAtHand, game: string): boolean =>
  isBuiltIn(game) || own.named(game) !== undefined;

export function rulebookWith(games: readonly GameDefinition[], others = BUILT_IN): Rulebook {
  const own = games.map((game) => adapt(game, { file: game.id, edition: '' }));
  return new Rulebook([...others, ...own]);
}

const createdSchema = z.object({ events: z.tuple([z.object({ data: setupSchema })], z.unknown()) });

/** The set-up that an unchecked export begins with, if it has one. */
export const claimedSetup = (json: unknown): Setup | undefined =>
  createdSchema.safeParse(json).data?.events[0].data;

/** The rules for some exports of matches. No server is asked for a game that the verifier has. */
export async function gatherRules(
  exports: readonly unknown[],
  { games = [], rulebook = rulebookWith(games), fetchRules }: RulesOptions & MissingRulesOptions,
): Promise<RulesAtHand> {
  let atHand = onlyOwn(rulebook);
  if (!fetchRules) return atHand;
  const missing = exports
    .flatMap((json) => claimedSetup(json) ?? [])
    .filter((setup) => !isHeldToOwn(atHand, setup.game));
  const distinct = new Map(missing.map((one) => [`${one.rulesVersion}/${one.game}`, one]));
  for (const { game, rulesVersion } of distinct.values()) {
    try {
      const fetched = await fetchRules(game, rulesVersion);
      if (fetched === undefined) continue;
      if (fetched.id !== game || (fetched.rulesVersion ?? 1) !== rulesVersion)
        throw new Error('The server sent other rules than those that were asked for.');
      const more = rulebookWith([fetched], atHand.rulebook.all);
      atHand = { ...atHand, rulebook: more, rulesFetched: true };
    } catch (error) {
      atHand = { ...atHand, failure: error instanceof Error ? error.message : String(error) };
    }
  }
  return atHand;
}
