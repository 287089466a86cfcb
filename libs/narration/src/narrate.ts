import type { AnyEvent, AnyMatch, GameInfo, Seat } from '#client';
import { type Cast, does, occupantOf, seatCalled } from './cast.js';
import { matchResult } from './result.js';
import { lengthOf } from './time.js';

type Content<E> = E extends { type: infer Type; data: infer Data }
  ? { type: Type; data: Data; text?: string }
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

/** The seats that leave the match by an event. */
export function leaversIn({ type, data }: Told): readonly Seat[] {
  if (type === 'PlayerResigned') return [data.seat];
  return type === 'TurnTimedOut' ? data.seats : [];
}

/**
 * An event as a sentence, or null for one that is only bookkeeping. The cast's `left` has to be as
 * it was then, since a move in a seat that has been left is the computer's, and not the leaver's.
 */
export function narrate(event: Told, cast: Cast, narrator: Narrator): string | null {
  const { type, data } = event;
  switch (type) {
    case 'PlayerJoined':
      // Whoever sits there now is not the one who joined then.
      return cast.seats[data.seat]?.id === data.playerId
        ? `${does(cast, data.seat, 'join')}.`
        : 'Somebody joins.';
    case 'SeatGivenBack':
      return `A seat is given back (${seatCalled(cast, data.seat)}).`;
    case 'ComputerSeated': {
      // The event names the level, so the cast need not have been read since.
      const name = occupantOf({ seats: [{ type: 'computer', level: data.level }], you: null }, 0);
      return `${name} takes a seat (${seatCalled(cast, data.seat)}).`;
    }
    case 'DrawOffered':
      return `${does(cast, data.seat, 'offer')} a draw.`;
    case 'TimeGivenBack':
      return `The server was out of service, so the clock gets ${lengthOf(Math.ceil(data.milliseconds / 1000))} back.`;
    case 'PlayerResigned':
      return `${does(cast, data.seat, 'resign')}.`;
    case 'TurnTimedOut':
      return data.seats.map((seat) => `${does(cast, seat, 'run')} out of time.`).join(' ');
    case 'MatchCancelled':
      return cancellation(data.reason, cast);
    case 'MatchEnded':
      return matchResult(data, cast);
    case 'MoveMade':
      return narrator.tell(
        event,
        cast.left?.includes(data.seat) ? withStandIn(cast, data.seat) : cast,
      );
    default:
      return narrator.tell(event, cast);
  }
}

function withStandIn(cast: Cast, seat: Seat): Cast {
  return { ...cast, you: null, seats: cast.seats.with(seat, { type: 'computer', level: 'basic' }) };
}

type CancelReason = Extract<Told, { type: 'MatchCancelled' }>['data']['reason'];

/** A log does not say who called a match off. Outside a tournament, only the operator can. */
function cancellation(reason: CancelReason, { tournamentId, seats }: Cast): string {
  const who = tournamentId === null ? 'The operator' : 'The server';
  return {
    withdrawn: 'The match is withdrawn.',
    declined: 'The invitation is declined.',
    expired: `${seats.length > 2 ? 'The seats were not filled' : 'Nobody joined'} within a day, so the match is cancelled.`,
    'called-off': `${who} calls the match off. Nobody wins, and it is not rated.`,
    'game-fault':
      'A fault in the game left a player no move that works, so the match is called off. Nobody wins, and it is not rated.',
  }[reason];
}
