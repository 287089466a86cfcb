// Signing out leaves nothing for the next person at this computer. A page holds tokens in memory
// too, the operator's among them, so every tab is loaded afresh.
import { browserStorage, tabStorage } from '../ui/storage.js';

/** Another site may be served from the same origin, and keeps what it has stored. */
const OURS = 'gemfall.';

const otherTabs = new BroadcastChannel('gemfall.sign-out');

function startAfresh(): void {
  tabStorage.removeUnder(OURS);
  history.replaceState(null, '', '#/');
  location.reload();
}

otherTabs.addEventListener('message', startAfresh);

// The Back button can bring a page back just as it was left, with a player who has since gone.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

export function signOut(): void {
  browserStorage.removeUnder(OURS);
  otherTabs.postMessage(null);
  startAfresh();
}
