// The tokens in local storage: the one in use, and each earlier one under the time it was set aside.
import { browserStorage } from '../ui/storage.js';
import { Channel } from './channel.js';

const IN_USE = 'gemfall.token';

/** Holds the token that has been asked for in place of one, until it is known to work. */
export const successorKey = (token: string): string => `gemfall.successor.${token}`;

/** Told when the token in use changes, in this tab or another, and when its player's name or standing does. */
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

export const holdsTokens = (): boolean => browserStorage.keysUnder(IN_USE).length > 0;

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

export function forget(token: string): void {
  remove(token, [IN_USE, ...earlierKeys()]);
  browserStorage.remove(successorKey(token));
  playerChanges.tell();
}

/** For a token that this browser has replaced, whether it is in use or an earlier one. */
export function exchange(token: string, successor: string): void {
  const keys = keysOf(token, [IN_USE, ...earlierKeys()]);
  for (const key of keys) browserStorage.set(key, successor);
  if (keys.length > 0) forget(token);
}

const keysOf = (token: string | null, keys: string[]): string[] =>
  keys.filter((key) => browserStorage.get(key) === token);

function remove(token: string | null, keys: string[]): void {
  for (const key of keysOf(token, keys)) browserStorage.remove(key);
}
