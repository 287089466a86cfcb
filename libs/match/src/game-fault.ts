/** A game's own code has thrown, or broken its contract. Only `cause` can hold a secret. */
export class GameFault extends Error {
  constructor(
    readonly gameId: string,
    readonly member: string,
    cause: unknown,
  ) {
    super(`The game ${gameId} failed in ${member}.`, { cause });
  }
}
