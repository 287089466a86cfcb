// A match is timed by the turn or by a bank for each seat. Either way, only people are on the clock.
import type { LifeCycleEvent, Timing } from './events.js';
import { type Company, isPerson, type Match, peopleToMove } from './match.js';
import type { Seat } from './seat.js';

/** The seconds that a person has for their first move. */
export function secondsAllowed({ turnSeconds, clock }: Timing): number {
  return clock?.bankSeconds ?? turnSeconds ?? 0;
}

export function fullBanks({ clock }: Timing, seats: number): Match['banks'] {
  return clock ? new Array<number>(seats).fill(clock.bankSeconds * 1000) : null;
}

/** The banks at a later time, if nobody has acted since the last event but a `mover` just then. */
export function banksAt(match: Match, time: number, mover?: Seat): Match['banks'] {
  if (!match.banks) return null;
  const spent = time - Date.parse(match.at);
  const increment = (match.setup.clock?.incrementSeconds ?? 0) * 1000;
  const timed = peopleToMove(match);
  // A move that was late pays for that out of its increment.
  return match.banks.map((bank, seat) =>
    timed.includes(seat) ? Math.max(0, bank - spent + (seat === mover ? increment : 0)) : bank,
  );
}

/** The longest grace after an outage, in which no timeout is recorded and a late move still counts. */
export const LONGEST_GRACE_SECONDS = 60;

/**
 * A bank is not overdrawn twice, or a quick bot could play on for ever, each time just before its
 * timeout is recorded. Nor is it overdrawn for longer than a grace, so that a log proves as much.
 */
export function isOutOfTime(match: Match, seat: Seat, now: number): boolean {
  const bank = match.banks?.[seat];
  if (bank === undefined || !isPerson(match, seat)) return false;
  return bank === 0 || now - Date.parse(match.at) > bank + LONGEST_GRACE_SECONDS * 1000;
}

/** Who loses when the deadline passes: all the people who are to move, or those with the least time. */
export function seatsOutOfTime(match: Match): Seat[] {
  const timed = peopleToMove(match);
  const { banks } = match;
  return banks ? timed.filter((seat) => banks[seat] === leastBank(banks, timed)) : timed;
}

const leastBank = (banks: readonly number[], seats: readonly Seat[]): number =>
  Math.min(...banks.filter((_, seat) => seats.includes(seat)));

/** A turn that is being handed out. */
export interface Turn {
  readonly toMove: readonly Seat[];
  readonly banks: Match['banks'];
  /** What a match with no banks allows these seats. */
  readonly deadline: string | null;
}

export function freshDeadline(timing: Timing, now: number): string {
  return new Date(now + secondsAllowed(timing) * 1000).toISOString();
}

/** With banks, the deadline is when the first of them runs out. */
export function turnChanged(company: Company, now: number, turn: Turn): LifeCycleEvent {
  const { toMove, banks } = turn;
  const timed = toMove.filter((seat) => isPerson(company, seat));
  let deadline = timed.length > 0 ? turn.deadline : null;
  if (banks && timed.length > 0) deadline = new Date(now + leastBank(banks, timed)).toISOString();
  return {
    type: 'TurnChanged',
    data: { toMove: [...toMove], deadline, ...(banks && { banks: [...banks] }) },
  };
}
