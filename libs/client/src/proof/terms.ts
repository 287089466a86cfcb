// What a player asked for, or was shown, when they took a seat. The verifier holds the log to it.
import { LRUCache } from 'lru-cache';
import { validate as isUuid } from 'uuid';
import type { Seat } from '../shapes.js';
import type { Abortable } from '../transport.js';
import { MOST_MATCHES, type Terms } from './kept.js';
import { type Routes, type Shown, unlessRefused } from './routes.js';

/** A creator's. Each field is taken as it was sent, since the server is the one to check it. */
export function termsSent(request: object): Terms {
  const { game, options, turnSeconds, visibility, seed, opponent, seats, deck } = request as Terms;
  return { game, options, turnSeconds, visibility, seed, opponent, seats, deck };
}

/** Those of a seat in a match as the server shows it. */
export function termsShown(match: Shown, seat: Seat): Terms {
  const { game, turnSeconds, visibility } = match;
  const options = structuredClone(match.options) as Terms['options'];
  const { type, id, level } = match.seats[seat === 0 ? 1 : 0];
  const opponent = { type, id, level };
  return { game, options, turnSeconds, visibility, opponent, seat, shown: true };
}

/**
 * The same terms again, for the player's new seat. What was kept of the match that was played counts
 * for more than what the server now says of it.
 */
export function termsAgain(played: Shown, was: Seat, kept: Terms | undefined, seat: Seat): Terms {
  const shown = termsPlayed(played, was);
  const base = kept ?? shown;
  return {
    ...base,
    seed: undefined,
    opponent: base.opponent?.type === 'open' ? shown.opponent : base.opponent,
    deck: base.deck === undefined && was === 1 ? shown.deck : (base.deck ?? null),
    seat,
    shown: base.shown ?? false,
    swapped: (base.swapped ?? false) !== (was !== seat),
  };
}

/** Once a match has started, its options show the decks that were brought, each with `ranked`. */
function termsPlayed(match: Shown, seat: Seat): Terms {
  const terms = termsShown(match, seat);
  const { decks, ...options } = terms.options ?? {};
  const brought: unknown[] = Array.isArray(decks) ? decks : [];
  if (!('ranked' in Object(brought[0]))) return terms;
  const opponent = terms.opponent && {
    ...terms.opponent,
    deck: terms.opponent.type === 'computer' ? brought[1] : undefined,
  };
  return { ...terms, options, opponent, deck: brought[seat] };
}

/** A saved deck can be edited later, so its cards are read before it is brought. */
export async function withSavedDecks(
  terms: Terms,
  routes: Routes,
  { signal }: Abortable,
): Promise<Terms> {
  const [own, others] = await Promise.all(
    [terms.deck, terms.opponent?.deck].map(async (id) =>
      typeof id === 'string' && isUuid(id)
        ? (await unlessRefused(routes.decks.read(id, { signal })))?.deck
        : undefined,
    ),
  );
  if (!own && !others) return terms;
  const opponent = terms.opponent && { ...terms.opponent, deck: others ?? terms.opponent.deck };
  return { ...terms, deck: own ?? terms.deck, opponent, shown: true };
}

/** The matches that were seen waiting. A player agrees to the first terms that they are shown. */
export class Offers {
  private readonly first = new LRUCache<string, Terms>({ max: MOST_MATCHES });

  seen(match: Shown): void {
    if (match.status === 'waiting' && !this.first.has(match.id))
      this.first.set(match.id, termsShown(match, 1));
  }

  termsOf(match: Shown): Terms {
    return this.first.get(match.id) ?? termsShown(match, 1);
  }
}
