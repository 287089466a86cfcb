import type { AnyEvent, AnyMatch, GameInfo, Schemas } from '#client';
import { type Cast, does } from './cast.js';

type Content<E> = E extends { type: infer Type; data: infer Data }
  ? { type: Type; data: Data }
  : never;

/** All that is needed of an event to tell it. */
export type Told = Content<AnyEvent>;

/** One game's own words. A built-in game exports its narrator from `#narration/<its folder>`. */
export interface Narrator {
  /** One of the game's events as a sentence, or null for one that is only bookkeeping. */
  tell(event: Told, cast: Cast): string | null;
  /** What a match's options mean to someone who may join it, a phrase for each term. */
  terms(options: AnyMatch['options'], game: GameInfo, cast: Cast): string[];
}

/** An event as a sentence, or null for one that is only bookkeeping. */
export function narrate(event: Told, cast: Cast, narrator: Narrator): string | null {
  const { type, data } = event;
  switch (type) {
    case 'PlayerJoined':
      return `${does(cast, data.seat, 'join')}.`;
    case 'PlayerResigned':
      return `${does(cast, data.seat, 'resign')}.`;
    case 'TurnTimedOut':
      return data.seats.map((seat) => `${does(cast, seat, 'run')} out of time.`).join(' ');
    case 'MatchCancelled':
      return cancellation(data.reason, cast);
    case 'MatchEnded':
      return matchResult(data, cast);
    default:
      return narrator.tell(event, cast);
  }
}

export function matchResult({ winner, reason }: Schemas['Result'], cast: Cast): string {
  const how = { played: '', resigned: ' by resignation', timeout: ' on time' }[reason];
  return winner === null
    ? `The match is a draw${how}.`
    : `${does(cast, winner, 'win')} the match${how}.`;
}

type CancelReason = Extract<Told, { type: 'MatchCancelled' }>['data']['reason'];

/** A log does not say who called a match off. Outside a tournament, only the operator can. */
function cancellation(reason: CancelReason, { tournamentId }: Cast): string {
  const who = tournamentId === null ? 'The operator' : 'The server';
  return {
    withdrawn: 'The match is withdrawn.',
    declined: 'The invitation is declined.',
    expired: 'Nobody joined within a day, so the match is cancelled.',
    'called-off': `${who} calls the match off. Nobody wins, and it is not rated.`,
    'game-fault':
      'A fault in the game left a player no move that works, so the match is called off. Nobody wins, and it is not rated.',
  }[reason];
}
