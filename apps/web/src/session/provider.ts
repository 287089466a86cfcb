// The trip to the site's sign-in provider and back. The page is left, so the tab's storage holds it.
import { Explained } from '../ui/refusal.js';
import { routeOf, SIGN_IN } from '../ui/route.js';
import { tabStorage } from '../ui/storage.js';
import { client, serverAddress } from './server.js';

const VERIFIER = 'gemfall.provider.verifier';
const CAME_FROM = 'gemfall.provider.came-from';

export async function leaveForProvider(): Promise<void> {
  const { url, verifier } = await client().startSignIn(serverAddress);
  if (!tabStorage.set(VERIFIER, verifier))
    throw new Explained("Signing in needs this browser's storage, which is full or blocked.");
  // A second try starts from the sign-in page, and leads back to where the first began.
  if (routeOf(location.hash).page !== 'sign-in') tabStorage.set(CAME_FROM, location.hash || '#/');
  location.assign(url);
}

export interface Arrival {
  readonly callbackUrl: string;
  /** Null if this tab did not set out. */
  readonly verifier: string | null;
}

function takeArrival(): Arrival | null {
  const query = new URLSearchParams(location.search);
  if (!query.has('state') || !(query.has('code') || query.has('error'))) return null;
  const taken = {
    callbackUrl: serverAddress + location.search,
    verifier: tabStorage.get(VERIFIER),
  };
  tabStorage.remove(VERIFIER);
  // The code must not stay in the address bar, or behind the Back button.
  history.replaceState(null, '', serverAddress + SIGN_IN);
  return taken;
}

// Before anything is drawn, so that the first route is the sign-in page.
let arrival = takeArrival();

/** What the provider sent this page back with, until `settleArrival`. */
export const pendingArrival = (): Arrival | null => arrival;

/** A code works once, so no later visit to the sign-in page may try it again. */
export function settleArrival(): void {
  arrival = null;
}

/** Goes to the page on which the player set out, such as an invitation. */
export function goBack(): void {
  const hash = tabStorage.get(CAME_FROM) ?? '#/';
  tabStorage.remove(CAME_FROM);
  location.replace(hash);
}
