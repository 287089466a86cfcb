import type { Kept, KeptStore } from 'gemfall/client';
import { browserStorage } from '../ui/storage.js';

const PREFIX = 'gemfall.kept.';
/** The longest match keeps about 20 kB, and a browser allows 5 MB. */
const MOST_MATCHES = 100;

interface Entry {
  readonly at: number;
  readonly kept: Kept;
}

/** Not a schema: with one, all that the verifier uses of zod would be in the page's first script. */
const isWhole = ({ at, kept }: Entry): boolean =>
  typeof at === 'number' &&
  typeof kept.seedCommitment === 'string' &&
  typeof kept.hash === 'string' &&
  typeof kept.version === 'number';

/** A damaged entry counts as none, so that it cannot make an honest server look false. */
function entryAt(key: string): Entry | undefined {
  try {
    const entry = JSON.parse(browserStorage.get(key) ?? '') as Entry;
    return isWhole(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** Finished matches go first, and then those that have been still for longest. */
function makeRoom(): void {
  const keys = browserStorage.keysUnder(PREFIX);
  if (keys.length < MOST_MATCHES) return;
  keys
    .map((key) => ({ key, entry: entryAt(key) }))
    .map(({ key, entry }) => ({ key, at: entry?.at ?? 0, runs: entry && !entry.kept.over ? 1 : 0 }))
    .sort((a, b) => a.runs - b.runs || a.at - b.at)
    .slice(0, keys.length - MOST_MATCHES + 1)
    .forEach(({ key }) => browserStorage.remove(key));
}

/** A key for each match, read afresh each time, so that tabs add to each other's evidence. */
export const keptStore: KeptStore = {
  get: (matchId) => entryAt(PREFIX + matchId)?.kept,
  set(matchId, kept) {
    const key = PREFIX + matchId;
    if (browserStorage.get(key) === null) makeRoom();
    browserStorage.set(key, JSON.stringify({ at: Date.now(), kept }));
  },
};
