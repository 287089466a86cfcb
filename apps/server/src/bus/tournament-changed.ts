/** A tournament's log has grown. */
export class TournamentChanged {
  constructor(readonly tournamentId: string) {}
}
