// `gemfall/verify`: proves an exported match or tournament, with no server and no database.
export { explain, type Explanation } from './explain.js';
export { explainTournament } from './explain-tournament.js';
export type { ForgeryKind } from './proof/forgery.js';
export type { KeptProof } from './proof/kept.js';
export type { Terms } from './proof/terms-schema.js';
export type { FetchRules } from './rules-at-hand.js';
export { type Verdict, verify, type VerifyOptions } from './verify-match.js';
export {
  type Findings,
  type SignedOptions,
  type SignedVerdict,
  verifySigned,
} from './verify-signed.js';
export {
  type TournamentFindings,
  type TournamentVerdict,
  verifySignedTournament,
  verifyTournament,
} from './verify-tournament.js';
