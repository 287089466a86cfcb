// The tokens in local storage: the one in use, and each earlier one under the time it was set aside.
import { newToken } from 'gemfall/client';
import { browserStorage } from '../ui/storage.js';
import { Channel } from './channel.js';

const IN_USE = 'gemfall.token';

/** Holds the token that has been asked for in place of one, until it is known to work. */
const successorKey = (token: string): string => `gemfall.successor.${token}`;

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

// Replacing this browser's token. The new one is stored before it is asked for, and a request that
// finds the old one dead goes again with the new. So no tab is signed out, even if no answer comes.

/** By storage key. It outlasts the stored entry, for the requests that are still under way. */
const heardOf = new Map<string, string>();

addEventListener('storage', ({ key, newValue }) => {
  if (key?.startsWith(successorKey('')) && newValue !== null) heardOf.set(key, newValue);
});

const successorOf = (token: string): string | null =>
  browserStorage.get(successorKey(token)) ?? heardOf.get(successorKey(token)) ?? null;

/** Stores a token to ask for in place of one. Null if it would not outlast the page. */
export function prepareSuccessor(token: string): string | null {
  const successor = successorOf(token) ?? newToken();
  heardOf.set(successorKey(token), successor);
  return browserStorage.set(successorKey(token), successor) ? successor : null;
}

export async function fetchWithSuccessor(request: Request): Promise<Response> {
  const again = request.clone();
  const response = await fetch(request);
  const token = request.headers.get('authorization')?.slice('Bearer '.length) ?? '';
  const successor = response.status === 401 ? successorOf(token) : null;
  // The replacement itself must not be repeated under the new token.
  if (successor === null || request.url.endsWith('/me/token')) return response;
  again.headers.set('authorization', `Bearer ${successor}`);
  const answer = await fetch(again);
  if (answer.ok) exchange(token, successor);
  return answer;
}
