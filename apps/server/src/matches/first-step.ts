import { v7 as timeOrderedUuid } from 'uuid';
import type { z } from 'zod';
import {
  check,
  create,
  drawnSeat,
  type Game,
  invalid,
  invalidField,
  isRefusal,
  nullsLeftOut,
  type Plan,
  presetsDecks,
  type Refusal,
  type Seat,
  type Step,
} from '#match';
import { freshSeed, type UnusedDeal } from './deals.js';

/** Who plays, and on what terms. A game with decks needs `loadouts` too. */
export interface Terms
  extends
    Pick<Plan, 'seats' | 'options' | 'turnSeconds'>,
    Partial<Omit<Plan, 'seats' | 'options' | 'turnSeconds' | 'seedChosen' | 'host' | 'seatDrawn'>> {
  /** Where the creator sits, who comes first in `seats` and `loadouts`. The others keep their order. */
  readonly seat?: Seat | 'random' | undefined;
}

/**
 * The first step of any new match, for `MatchWriter` to store. Among given players it starts play at
 * once, on a seed that nobody chose, so that the match is rated if its terms are fair.
 */
export function firstStep(game: Game, terms: Terms, deal?: UnusedDeal): Step {
  const { seat = 0, seats, loadouts, entropy } = terms;
  const seed = terms.seed ?? deal?.seed ?? freshSeed();
  const host = seat === 'random' ? drawnSeat({ seed, entropy }, seats.length) : seat;
  const placed = <T>(list: readonly T[]): T[] =>
    list.slice(1).toSpliced(host, 0, ...list.slice(0, 1));
  const plan: Plan = {
    ...terms,
    // Ids in time order keep new rows together in every index.
    id: terms.id ?? timeOrderedUuid(),
    seats: placed(seats),
    loadouts: loadouts && placed(loadouts),
    host,
    seatDrawn: seat === 'random' || undefined,
    invitation: terms.invitation ?? false,
    visibility: terms.visibility ?? 'private',
    label: terms.label ?? null,
    seed,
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
