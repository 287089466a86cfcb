import { playerIn } from '#match';
import { type StepEnding, TurnChanged } from '../bus/match-events.js';
import { PlayerNews } from '../bus/player-news.js';
import { TournamentChanged } from '../bus/tournament-changed.js';

export type News = StepEnding | PlayerNews | TournamentChanged;

/** The ids that news is about. A step wakes those whom it has given a turn and, if it starts a match, both players. */
export function topicsToWake(news: News): string[] {
  if (news instanceof TournamentChanged) return [news.tournamentId];
  if (news instanceof PlayerNews) return [news.playerId];
  if (!(news instanceof TurnChanged)) return [];
  const { seats, event } = news;
  const woken = event.step === 1 ? seats : event.data.toMove.map((seat) => seats[seat]);
  return woken.flatMap((occupant) => playerIn(occupant) ?? []);
}
