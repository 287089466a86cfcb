// The tokens in local storage: the one in use, and each earlier one under the time it was set aside.
import { browserStorage } from '../ui/storage.js';
import { Channel } from './channel.js';

const IN_USE = 'gemfall.token';

/** Told when this browser becomes somebody else, in this tab or another. */
export const playerChanges = new Channel();

addEventListener('storage', ({ key }) => {
  if (key === IN_USE || key === null) playerChanges.tell();
});

export const savedToken = (): string | null => browserStorage.get(IN_USE);

function earlierKeys(): string[] {
  return browserStorage.keysUnder(`${IN_USE}.`);
}

/** Each once, the latest first. */
export function earlierTokens(): string[] {
  const keys = earlierKeys().sort().reverse();
  const tokens = new Set(keys.flatMap((key) => browserStorage.get(key) ?? []));
  return [...tokens].filter((token) => token !== savedToken());
}

/**
 * Puts a token, or none, in use. The one before is kept even if the server refuses it, since it may
 * belong to another database that is sometimes served at this address.
 */
export function switchTo(token: string | null): void {
  const displaced = savedToken();
  if (displaced === token) return;
  if (displaced !== null) browserStorage.set(`${IN_USE}.${new Date().toISOString()}`, displaced);
  if (token === null) browserStorage.remove(IN_USE);
  else browserStorage.set(IN_USE, token);
  remove(token, earlierKeys());
  playerChanges.tell();
}

/** For the token of an account that has been deleted, which can never work again. */
export function forget(token: string): void {
  remove(token, [IN_USE, ...earlierKeys()]);
  playerChanges.tell();
}

function remove(token: string | null, keys: string[]): void {
  for (const key of keys) if (browserStorage.get(key) === token) browserStorage.remove(key);
}
