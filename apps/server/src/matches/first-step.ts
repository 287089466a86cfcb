import { v7 as timeOrderedUuid } from 'uuid';
import { create, type Game, type Plan, type Step } from '#match';
import { freshSeed, type UnusedDeal } from './deals/deals.js';

export const DAY_SECONDS = 86_400;

/** Who plays, and on what terms. A game with decks needs `loadouts` too. */
export type Terms = Pick<Plan, 'seats' | 'options'> & Partial<Omit<Plan, 'seedChosen'>>;

/**
 * The first step of any new match, for `MatchWriter` to store. Between two given players it starts
 * play at once, on a seed that nobody chose, so that the match is rated if its terms are fair.
 */
export function firstStep(game: Game, terms: Terms, deal?: UnusedDeal): Step {
  const plan: Plan = {
    ...terms,
    // Ids in time order keep new rows together in every index.
    id: terms.id ?? timeOrderedUuid(),
    invitation: terms.invitation ?? false,
    visibility: terms.visibility ?? 'private',
    turnSeconds: terms.turnSeconds ?? DAY_SECONDS,
    label: terms.label ?? null,
    seed: terms.seed ?? deal?.seed ?? freshSeed(),
    seedChosen: terms.seed !== undefined,
  };
  return create(game, plan, Date.now());
}
