// A format is a version of the log's envelope, chain and life-cycle events. Each log names its own,
// and is always replayed in that one. A new match is in the latest. This file has all that differs in
// the older ones, which are frozen: `verify` makes their events again, and compares hashes.
import { ownTeams, ranksIn } from '#ranking';
import type { Fact } from './draft.js';
import type { CallOffReason, LoggedResult, Result, Setup } from './events.js';
import { type Company, isUnlisted } from './match.js';
import { seatsWhere } from './seat.js';

export const FIRST_FORMAT = 1;
/** Adds a player's deck and entropy, and calling off. */
export const BRINGING_FORMAT = 2;
/** Adds any number of seats, teams, ranks, time banks, draws, unlisted seats and a game's faults. */
export const ANY_GAME_FORMAT = 3;
export const LATEST_FORMAT = ANY_GAME_FORMAT;

/** True of formats 1 and 2, which know two seats, and of a result only its winner. */
export function isWinnerOnly({ formatVersion }: Pick<Setup, 'formatVersion'>): boolean {
  return formatVersion < ANY_GAME_FORMAT;
}

export const FIRST_FORMAT_TO_CALL_OFF: Record<CallOffReason, number> = {
  'called-off': BRINGING_FORMAT,
  'game-fault': ANY_GAME_FORMAT,
};

/** The events of format 3 that a log which began earlier can come to have. */
const RAISING_EVENTS = ['ComputerSeated', 'DrawOffered'];

/** The earliest format that has an event, which need not be a valid one. */
export function firstFormatWith({ type, data }: Fact): number {
  const { reason, entropy }: { reason?: unknown; entropy?: unknown } = data;
  if (type === 'MatchCancelled' && (reason === 'called-off' || reason === 'game-fault'))
    return FIRST_FORMAT_TO_CALL_OFF[reason];
  if (type === 'PlayerJoined' && entropy !== undefined) return BRINGING_FORMAT;
  return RAISING_EVENTS.includes(type) ? ANY_GAME_FORMAT : FIRST_FORMAT;
}

/** An older log is raised by its first event of a later format. Otherwise this is the same object. */
export function raisedTo(setup: Setup, formatVersion: number): Setup {
  return formatVersion > setup.formatVersion ? { ...setup, formatVersion } : setup;
}

/** Before format 3, a match had two seats, and began in the earliest format that could hold it. */
export function fitsItsFormat(setup: Setup): boolean {
  if (!isWinnerOnly(setup)) return true;
  const { formatVersion, seats, loadouts, entropy, host, seatDrawn, teams, clock } = setup;
  const brings = loadouts !== undefined || entropy !== undefined;
  return (
    seats.length === 2 &&
    [host, seatDrawn, teams, clock].every((later) => later === undefined) &&
    !isUnlisted(setup) &&
    formatVersion === (brings ? BRINGING_FORMAT : FIRST_FORMAT)
  );
}

/** A result as a log in this format holds it. */
export function asLogged(setup: Pick<Setup, 'formatVersion'>, result: Result): LoggedResult {
  return isWinnerOnly(setup) ? { winner: result.winner, reason: result.reason } : result;
}

/** A logged result, with the ranks that an older format only implies. */
export function withRanks(logged: LoggedResult): Result {
  return { ...logged, ranks: logged.ranks ?? [...ranksIn(logged, ownTeams(2))] };
}

/** Who left a match that ended in an older format, whose snapshot does not say. */
export function leftBy({ winner, reason }: LoggedResult): Company['left'] {
  return reason === 'played' ? [] : [seatsWhere(ownTeams(2), (seat) => seat !== winner)];
}
