import type { Pairing, Tournament } from 'gemfall/client';
import { entrantNames } from '#narration';

/** What every part of a tournament's page is drawn from. */
export interface TournamentView {
  readonly tournament: Tournament;
  /** The reader's id, if they are a player. */
  readonly me: string | undefined;
  readonly nameOf: (playerId: string) => string;
}

export function viewOf(tournament: Tournament, me: string | undefined): TournamentView {
  return { tournament, me, nameOf: entrantNames(tournament) };
}

/** A pairing's matches, if the reader may see them. Those of a private tournament are private too. */
export function watchable(
  { tournament, me }: TournamentView,
  { players, matchIds }: Pairing,
): readonly string[] {
  return tournament.visibility === 'public' || players.some((id) => id === me) ? matchIds : [];
}
