/** Keys and values together. Two `gwent` decks of 25 different cards have under 1,000. */
const MOST_VALUES = 2500;
/** For the decks that are brought. One of 60 different cards, each with every field, has under 5,000. */
const MOST_DECK_VALUES = 12_000;

/** Bounds the work on a forged event, and keeps out what canonical JSON cannot express. */
export function fitsARequest(data: object): boolean {
  const bringsDecks = 'loadouts' in data || 'loadout' in data;
  const most = MOST_VALUES + (bringsDecks ? MOST_DECK_VALUES : 0);
  const values: unknown[] = [data];
  for (const value of values) {
    if (typeof value === 'string' && !value.isWellFormed()) return false;
    if (typeof value === 'number' && !Number.isFinite(value)) return false;
    if (typeof value !== 'object' || value === null) continue;
    const { length } = Array.isArray(value) ? value : Object.keys(value);
    if (values.length + length * 2 > most) return false;
    const entries: [string, unknown][] = Object.entries(value);
    values.push(...entries.flat());
  }
  return true;
}
