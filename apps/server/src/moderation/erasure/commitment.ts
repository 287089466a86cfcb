/** Something in which others wait for a player, and which an erasure therefore has to end. */
export interface Commitment {
  /** Safe to run twice, and on two servers at once. False if some of it has to be tried again. */
  release(playerId: string): Promise<boolean>;
}
