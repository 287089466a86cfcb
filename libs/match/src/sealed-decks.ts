// Until play starts, and for ever if it never does, a deck is known only to its own seat.
// The seed stays hidden with it, or a guess at the deck could be tested against the event's hash.
import { isLifeCycleEvent, type LoggedEvent, type Setup } from './events.js';
import { pairOf, SEATS } from './seat.js';
import type { Viewer } from './viewer.js';

/** True if the set-up holds a deck that this viewer may not see. */
export function hidesDeckFrom({ loadouts }: Setup, viewer: Viewer): boolean {
  return !viewer.seesDecks && SEATS.some((seat) => seat !== viewer.seat && loadouts?.[seat]);
}

/** A set-up's decks, with null for each that the viewer may not see. */
function loadoutsFor({ loadouts }: Setup, viewer: Viewer): Setup['loadouts'] {
  if (!loadouts || viewer.seesDecks) return loadouts;
  return pairOf((seat) => (seat === viewer.seat ? loadouts[seat] : null));
}

/** An event of a match that is over, which needs no rules: only an unplayed deck is still hidden. */
export function viewPastEvent(
  event: LoggedEvent,
  viewer: Viewer,
): LoggedEvent & { readonly redacted?: true } {
  if (!isLifeCycleEvent(event) || event.type !== 'MatchCreated') return event;
  const setup: Setup = event.data;
  if (!hidesDeckFrom(setup, viewer)) return event;
  return { ...event, data: openSetup(setup, viewer), redacted: true };
}

/** A set-up without its seed, or any deck or entropy that is not the viewer's to see. */
export function openSetup(setup: Setup, viewer: Viewer): Omit<Setup, 'seed'> {
  return {
    formatVersion: setup.formatVersion,
    game: setup.game,
    rulesVersion: setup.rulesVersion,
    seats: setup.seats,
    invitation: setup.invitation,
    options: setup.options,
    visibility: setup.visibility,
    turnSeconds: setup.turnSeconds,
    label: setup.label,
    rated: setup.rated,
    seedCommitment: setup.seedCommitment,
    ...(setup.loadouts && { loadouts: loadoutsFor(setup, viewer) }),
    ...(setup.entropy !== undefined && viewer.seat === 0 && { entropy: setup.entropy }),
  };
}
