/** A game's own code has thrown, run out of time, or broken its contract. Only `cause` can hold a secret. */
export class GameFault extends Error {
  /** Added by whoever knows it: a game is never told which match it plays. */
  matchId?: string;

  constructor(
    readonly gameId: string,
    readonly member: string,
    cause: unknown,
  ) {
    super(`The game ${gameId} failed in ${member}.`, { cause });
  }
}

/** The game's code was stopped, because it had not returned in time. */
export class GameTimeout extends GameFault {}
