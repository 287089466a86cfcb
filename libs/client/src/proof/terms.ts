// What a player asked for, or was shown, when they took a seat. The verifier holds the log to it.
import type { Abortable } from '../transport.js';
import { type Terms } from './kept.js';
import { PerMatch } from './per-match.js';
import { type Routes, type Shown, unlessRefused } from './routes.js';

/** A creator's. Each field is taken as it was sent, since the server is the one to check it. */
export function termsSent(request: object): Terms {
  const { game, options, turnSeconds, clock, visibility, seed, deck } = request as Terms;
  const { opponent, opponents, seats, seat } = request as Terms;
  const seating = {
    opponent,
    opponents,
    seats,
    seat,
    ...(typeof seat === 'number' && { host: seat }),
  };
  return { game, options, turnSeconds, clock, visibility, seed, deck, ...seating };
}

/** Those of a match as the server shows it. */
export function termsShown(match: Shown): Terms {
  const { game, turnSeconds, visibility, host } = match;
  const options = structuredClone(match.options) as Terms['options'];
  const clock = structuredClone(match.clock);
  const seats = match.seats.map(({ type, id, level, listed }) => ({ type, id, level, listed }));
  return {
    game,
    options,
    turnSeconds,
    clock,
    visibility,
    seats,
    host,
    status: 'waiting',
    shown: true,
  };
}

/** A saved deck can be edited later, so its cards are read before it is brought. */
export async function savedDeck(
  id: unknown,
  routes: Routes,
  { signal }: Abortable,
): Promise<object | undefined> {
  if (typeof id !== 'string' || !/^[\da-f-]{36}$/i.test(id)) return undefined;
  return (await unlessRefused(routes.decks.read(id, { signal })))?.deck;
}

/** Only a game for two has decks, so there is at most one besides the player's own. */
export async function withSavedDecks(
  terms: Terms,
  routes: Routes,
  options: Abortable,
): Promise<Terms> {
  const opponent = terms.opponent ?? (terms.opponents?.length === 1 ? terms.opponents[0] : null);
  const [own, others] = await Promise.all(
    [terms.deck, opponent?.deck].map((id) => savedDeck(id, routes, options)),
  );
  if (!own && !others) return terms;
  const theirs = opponent && others && { opponent: { ...opponent, deck: others }, opponents: null };
  return { ...terms, deck: own ?? terms.deck, ...theirs, shown: true };
}

/** The matches that were seen waiting. A player agrees to the first terms that they are shown. */
export class Offers {
  private readonly first = new PerMatch<Terms>();

  seen(match: Shown): void {
    if (match.status === 'waiting' && !this.first.has(match.id))
      this.first.set(match.id, termsShown(match));
  }

  termsOf(match: Shown): Terms {
    return this.first.get(match.id) ?? termsShown(match);
  }
}
