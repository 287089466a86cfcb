/** The first thing that is wrong with a tournament's export. */
export interface Forgery {
  readonly kind:
    | 'log'
    | 'broken-match'
    | 'extra-match'
    | 'missing-match'
    | 'wrong-terms'
    | 'wrong-result'
    | 'changed-deck'
    | 'reused-deal'
    | 'standings';
  readonly reason: string;
}
