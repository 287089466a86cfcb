import type { Fault } from '#match';

const MOST_DEPTH = 16;
const MOST_FIELDS = 100;
/** The fullest match, with two decks of 25 different cards, has under 500. */
const MOST_VALUES = 1000;
/** Counted apart from the rest. The largest deck that a player can bring has under 1,800. */
const MOST_DECK_VALUES = 4000;

/**
 * Finds what is valid JSON but cannot be stored, hashed or copied safely. Sizes are checked before
 * items, so neither this nor any later check of a request does more than a bounded amount of work.
 */
export function screen(json: unknown): Fault | null {
  let [values, deckValues] = [0, 0];

  function visit(value: unknown, path: readonly string[]): Fault | null {
    const fault = (detail: string): Fault => ({ path, detail });
    if (typeof value === 'number' && !Number.isFinite(value)) return fault('is too large a number');
    if (typeof value === 'string' && !isStorable(value)) {
      return fault('must not hold a NUL or half a surrogate pair');
    }
    if (typeof value !== 'object' || value === null) return null;
    if (path.length >= MOST_DEPTH) return fault(`is nested more than ${MOST_DEPTH} deep`);

    const size = Array.isArray(value) ? value.length : Object.keys(value).length;
    if (!Array.isArray(value) && size > MOST_FIELDS) {
      return fault(`must have at most ${MOST_FIELDS} fields`);
    }
    if (isInDeck(path)) deckValues += size;
    else values += size;
    if (deckValues > MOST_DECK_VALUES)
      return fault(`takes the request's decks past ${MOST_DECK_VALUES} values`);
    if (values > MOST_VALUES) return fault(`takes the request past ${MOST_VALUES} values`);

    for (const [key, item] of Object.entries(value)) {
      // class-transformer silently drops, or trips over, keys such as `constructor`.
      const found =
        key in Object.prototype || !isStorable(key)
          ? { path: [...path, key.toWellFormed()], detail: 'is not a known field' }
          : visit(item, [...path, key]);
      if (found) return found;
    }
    return null;
  }

  return visit(json, []);
}

/** A game's options are its own, and may use the word for anything. */
function isInDeck(path: readonly string[]): boolean {
  return path[0] !== 'options' && path.includes('deck');
}

function isStorable(text: string): boolean {
  return text.isWellFormed() && !text.includes('\0');
}
