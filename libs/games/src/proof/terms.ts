// Holds the terms on which a player entered a match against those in its log.
import { difference, type Game, nullsLeftOut, type Setup, unsettled } from '#match';
import {
  type Compared,
  compareValue,
  isChange,
  isContainer,
  type LoggedTerms,
} from './compared.js';
import type { MatchForgery } from './forgery.js';
import { quoted } from './receipt.js';
import { compareSeats } from './seat-terms.js';
import type { Terms } from './terms-schema.js';

/**
 * How far terms that fit rule out a steered deal. They are `uneven` if they fix part of it or favour
 * a seat, and the player has only the server's word for who chose them.
 */
export type TermsFit = 'whole' | 'uneven' | 'part';

/** The API's defaults. */
const USUAL = { turnSeconds: 86_400, incrementSeconds: 0, visibility: 'private' };

/** The first change, or else how much could be compared. */
export function checkTerms(terms: Terms, log: LoggedTerms): TermsFit | MatchForgery {
  const { setup, game } = log;
  const { shown = terms.status !== undefined } = terms;
  const compared = [
    compareValue('The game', terms.game, setup.game),
    compareOptions({ ...terms, shown }, setup, game),
    ...compareTiming(terms, setup),
    compareValue('The visibility', terms.visibility ?? USUAL.visibility, setup.visibility),
    compareValue('The seed', terms.seed ?? setup.seed, setup.seed),
    ...compareSeats(terms, log),
  ];

  const changed = compared.find(isChange);
  if (changed) {
    const reason = `This log does not have the terms that you ${shown ? 'agreed to' : 'sent'}. ${changed.change}`;
    return { kind: 'other-terms', reason };
  }
  if (!game || compared.includes('unknown')) return 'part';
  return shown && !game.isFair(setup.options) ? 'uneven' : 'whole';
}

function compareTiming({ clock, turnSeconds }: Terms, setup: Setup): Compared[] {
  const turn = clock ? undefined : (turnSeconds ?? USUAL.turnSeconds);
  const increment = clock ? (clock.incrementSeconds ?? USUAL.incrementSeconds) : undefined;
  return [
    compareValue('The time bank, in seconds,', clock?.bankSeconds, setup.clock?.bankSeconds),
    compareValue('The increment, in seconds,', increment, setup.clock?.incrementSeconds),
    compareValue('The time for a turn, in seconds,', turn, setup.turnSeconds ?? undefined),
  ];
}

function compareOptions(terms: Terms, setup: Setup, game: Game | undefined): Compared {
  const given = terms.options ?? {};
  // Only the rules know the defaults and transforms of what was sent. What was shown has had them.
  if (!game) return terms.shown && !terms.swapped ? compareFilled(given, setup.options) : 'unknown';
  const swap = terms.swapped ? game.swapSeats?.bind(game) : undefined;
  if (!swap && difference(given, setup.options) === null) return 'fits';

  const filled = game.schemas.options.safeParse(nullsLeftOut(unsettled(game, given))).data;
  if (!filled) return 'unknown';
  const asked = swap?.(filled) ?? filled;
  // A log has names as they were written, or as they were meant.
  if (difference(asked, setup.options) === null) return 'fits';
  return compareFilled(game.optionsAsMeant?.(asked) ?? asked, setup.options);
}

function compareFilled(asked: object, logged: object): Compared {
  const wanted = new Map<string, unknown>(Object.entries(asked));
  const found = new Map<string, unknown>(Object.entries(logged));
  for (const name of Object.keys({ ...asked, ...logged })) {
    const [one, other] = [wanted.get(name), found.get(name)];
    if (difference(one, other) === null) continue;
    const option = `The option ${quoted(name)}`;
    return isContainer(one)
      ? { change: `${option} has other contents, or has them in another order.` }
      : compareValue(option, one, other);
  }
  return 'fits';
}
