import { v7 as timeOrderedUuid } from 'uuid';
import type { z } from 'zod';
import {
  check,
  create,
  type Game,
  invalid,
  invalidField,
  isRefusal,
  nullsLeftOut,
  type Plan,
  presetsDecks,
  type Refusal,
  type Step,
} from '#match';
import { freshSeed, type UnusedDeal } from './deals.js';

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

/** A caller's `options` for a new match, with the game's defaults. They never hold decks. */
export function optionsFor(game: Game, given: object): { value: object } | Refusal {
  if (presetsDecks(game, given))
    return invalidField('options.decks', 'must be left out: each player brings theirs as deck');
  const options = checked(game.schemas.options, given, ['options']);
  if (isRefusal(options)) return options;
  return { value: game.optionsAsMeant?.(options.value) ?? options.value };
}

/** Holds the part of a body at `path` against a game's own DTO, whose fields may have any name. */
export function checked<T>(
  schema: z.ZodType<T>,
  json: unknown,
  path: readonly string[] = [],
): { value: T } | Refusal {
  const result = check(schema, nullsLeftOut(json));
  if ('value' in result) return result;
  return invalid(result.faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] })));
}
