// Holds what a player kept from the match against its export.
import { check, type Seat } from '#match';
import type { MatchForgery } from './forgery.js';
import { arrivalsIn, type EntropyOrder, type Gathering, orderOf } from './gathering.js';
import { openReceipt, type PublicKey, readHash, readReceipt } from './receipt.js';
import { type Chain, misfit } from './signed-log.js';
import { type Terms, termsSchema } from './terms-schema.js';

/** What a player may have kept. Each is optional, and each rules out another forgery. */
export interface KeptProof {
  /** A `hash` that was received during the match, or a signed receipt as a compact JWS. */
  readonly receipt?: string;
  /** What the server promised before the player sent entropy. */
  readonly seedCommitment?: string;
  /** What the player sent, and the seat that they got. */
  readonly entropy?: { readonly seat: Seat; readonly text: string };
  /**
   * The match's `hash` as a joiner saw it before sending entropy. It pins the entropy of those
   * who came earlier, which the commitment does not, and which the server could otherwise pick last.
   */
  readonly firstHash?: string;
  /** What the player asked for, or was shown before joining. */
  readonly terms?: Terms;
}

/** The reason why something that was kept cannot be what it should, or null. */
export function unusable({ receipt, seedCommitment, firstHash, terms }: KeptProof): string | null {
  const hash = 'a hash: 64 hexadecimal digits';
  if (receipt !== undefined && !readReceipt(receipt))
    return 'The receipt must be a hash of 64 hexadecimal digits, or a JWS of three parts joined by dots. Give its text, and not the name of a file.';
  if (seedCommitment !== undefined && !readHash(seedCommitment))
    return `The commitment must be ${hash}.`;
  if (firstHash !== undefined && !readHash(firstHash)) return `The first hash must be ${hash}.`;
  const read = terms === undefined ? undefined : check(termsSchema, terms);
  const [fault] = read && 'faults' in read ? read.faults : [];
  if (!fault) return null;
  return `The terms must be the body that created the match, or the match as you read it before joining: ${fault.path.join('.') || 'it'} ${fault.detail}.`;
}

/** How far a kept receipt reaches, and what is known of its signature. */
export interface Reach {
  readonly receiptVersion: number | null;
  /** Null for a bare hash, or no receipt. */
  readonly receiptSignature: 'good' | 'unchecked' | null;
}

/** Keys are given only once the export is known to be signed by one of them. */
export async function checkReceipt(
  { receipt = '' }: KeptProof,
  chain: Chain,
  keys: readonly PublicKey[] | undefined,
): Promise<Reach | MatchForgery> {
  const given = readReceipt(receipt);
  if (!given) return { receiptVersion: null, receiptSignature: null };
  if ('hash' in given) {
    const receiptVersion = chain.hashes.indexOf(given.hash) + 1;
    if (receiptVersion > 0) return { receiptVersion, receiptSignature: null };
    return { kind: 'rewritten', reason: NO_SUCH_HASH };
  }
  const claims = await openReceipt(given.jws, keys, 'Your receipt');
  if ('kind' in claims) return claims;
  const found = misfit(claims, chain, 'Your receipt');
  if (!found)
    return { receiptVersion: claims.version, receiptSignature: keys ? 'good' : 'unchecked' };
  if (!keys) return { ...found, reason: `${found.reason} No signature was checked.` };
  if (found.kind === 'other-match') return found;
  const reason = `${found.reason} The server signed both that receipt and this log, and they cannot both be true. Keep them: anyone who has its keys can check this.`;
  return { kind: 'signed-both', reason };
}

export const NO_SUCH_HASH =
  'No event has that hash. This is not the match that the receipt came from.';

/** What a player kept of the deal, all of which fits the log. */
export interface KeptOfDeal {
  readonly seedCommitment: boolean;
  /** The seat for which their entropy is in the deal. */
  readonly entropy: Seat | null;
  readonly firstHash: boolean;
  /** There if they gave their entropy. */
  readonly order?: EntropyOrder;
}

/** Whether the deal came from what the player was promised and what they sent. */
export function checkSources(
  kept: KeptProof,
  log: Gathering,
  chain: Chain,
): KeptOfDeal | MatchForgery {
  const { seedCommitment, entropy, firstHash } = kept;
  if (seedCommitment !== undefined && readHash(seedCommitment) !== chain.seedCommitment) {
    const reason = 'This log commits to another seed than the one that you were promised.';
    return { kind: 'other-seed', reason };
  }
  const atSeat = arrivalsIn(log).filter(({ seat }) => seat === entropy?.seat);
  const own = atSeat.findLast((arrival) => arrival.entropy === entropy?.text);
  if (entropy && !own) {
    const has = atSeat.at(-1)?.entropy === undefined ? 'no' : 'another';
    const reason = `This log has ${has} entropy for seat ${entropy.seat}, in place of what you sent.`;
    return { kind: 'other-entropy', reason };
  }
  const whileWaiting = chain.hashes.slice(0, log.changes.length + 1);
  const seen =
    firstHash === undefined ? undefined : whileWaiting.indexOf(readHash(firstHash) ?? '') + 1;
  if (seen === 0) {
    const reason =
      "The start of the log, which has the terms and the creator's entropy, was rewritten after you saw it.";
    return { kind: 'rewritten', reason };
  }
  return {
    seedCommitment: seedCommitment !== undefined,
    entropy: own?.holds ? own.seat : null,
    // A hash from after the player's own coming was not seen before it.
    firstHash: seen !== undefined && seen < (own?.version ?? Infinity),
    ...(own && { order: orderOf(own, seen, log) }),
  };
}
