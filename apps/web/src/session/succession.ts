// Replacing this browser's token. The new one is stored before it is asked for, and a request that
// finds the old one dead goes again with the new. So no tab is signed out, even if no answer comes.
import { newToken } from 'gemfall/client';
import { browserStorage } from '../ui/storage.js';
import { exchange, successorKey } from './tokens.js';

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
