import type { Match, Schemas } from '#client';
import { type Cast, does } from './cast.js';
import { narrateGwent } from './gwent.js';
import { narrateRpsls } from './rpsls.js';
import type { Told } from './told.js';

const NARRATORS: Record<Match['game'], (event: Told, cast: Cast) => string | null> = {
  gwent: narrateGwent,
  rpsls: narrateRpsls,
};

const CANCELLATIONS = {
  withdrawn: 'The match is withdrawn.',
  declined: 'The invitation is declined.',
  expired: 'Nobody joined within a day, so the match is cancelled.',
};

/** An event as a sentence, or null for one that is only bookkeeping. */
export function narrate(event: Told, match: Cast & Pick<Match, 'game'>): string | null {
  const { type, data } = event;
  switch (type) {
    case 'PlayerJoined':
      return `${does(match, data.seat, 'join')}.`;
    case 'PlayerResigned':
      return `${does(match, data.seat, 'resign')}.`;
    case 'TurnTimedOut':
      return data.seats.map((seat) => `${does(match, seat, 'run')} out of time.`).join(' ');
    case 'MatchCancelled':
      return CANCELLATIONS[data.reason];
    case 'MatchEnded':
      return matchResult(data, match);
    default:
      return NARRATORS[match.game](event, match);
  }
}

export function matchResult({ winner, reason }: Schemas['Result'], cast: Cast): string {
  const how = { played: '', resigned: ' by resignation', timeout: ' on time' }[reason];
  return winner === null
    ? `The match is a draw${how}.`
    : `${does(cast, winner, 'win')} the match${how}.`;
}
