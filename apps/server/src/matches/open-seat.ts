// The id of an open match is its invitation, so whoever has it is told what became of the seat.
import type { MatchLog } from '#event-store';
import { type Match, type Refusal, refusal, type SeatFate } from '#match';
import { NO_SUCH_MATCH } from './access.js';

const DETAILS: Record<SeatFate, string> = {
  waiting: "Only a player may see this invitation. Send a player's token.",
  taken: 'The seat is taken, and the match is private. Only its players may see it.',
  withdrawn: 'The invitation was withdrawn. Ask for another.',
  expired: 'The invitation expired, since nobody joined within a day. Ask for another.',
  'called-off': 'The operator called the match off before it began. Ask for another invitation.',
};

/** For a caller who may not read the match. It names no player, game or result. */
export async function refusalToShow(log: MatchLog, match: Match | null): Promise<Refusal> {
  if (match?.setup.seats[1].type !== 'open' || match.hidden) return NO_SUCH_MATCH;
  const openSeat = await fateOfSeat(log, match);
  return { ...refusal('not-found', DETAILS[openSeat]), openSeat };
}

async function fateOfSeat(log: MatchLog, match: Match): Promise<SeatFate> {
  if (match.seats[1].type !== 'open') return 'taken';
  if (match.progress.status === 'waiting') return 'waiting';
  const reason = await log.whyCancelled(match);
  return reason === 'withdrawn' || reason === 'expired' ? reason : 'called-off';
}
