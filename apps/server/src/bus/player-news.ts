/** Something outside any match has changed that a request of this player's may be waiting for. */
export class PlayerNews {
  constructor(readonly playerId: string) {}
}
