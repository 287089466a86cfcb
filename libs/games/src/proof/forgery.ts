import type { DepartureKind } from '#match';

/** The ways in which an export, or a receipt for it, can be false. docs/audit.md explains each. */
export type ForgeryKind =
  | DepartureKind
  | 'other-entropy'
  | 'other-terms'
  | 'rewritten'
  | 'other-match'
  | 'unsigned'
  | 'bad-receipt'
  | 'wrong-algorithm'
  | 'foreign-key'
  | 'bad-signature'
  | 'signed-both';

/** What one check has found wrong. */
export interface MatchForgery {
  readonly kind: ForgeryKind;
  readonly reason: string;
}
