export type RefusalCode =
  | 'forbidden'
  | 'not-your-turn'
  | 'card-not-in-hand'
  | 'stale-move'
  | 'match-not-started'
  | 'match-over'
  | 'match-not-over'
  | 'seat-taken'
  | 'version-conflict';

/** The rules' answer to something that they do not allow. It is returned, never thrown. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    /** Says what to do instead. Whoever was refused reads it, so it holds no secret. */
    readonly reason: string,
  ) {}
}
