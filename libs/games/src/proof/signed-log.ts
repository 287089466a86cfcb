// Holds receipts against a log that has been retraced, and so is a whole and legal match.
import { z } from 'zod';
import type { MatchForgery } from './forgery.js';
import { type Claims, openReceipt, type PublicKey, quoted } from './receipt.js';

/** As much of a log as a receipt speaks of. */
export interface Chain {
  readonly matchId: string;
  readonly seedCommitment: string;
  /** Of each event, in order. */
  readonly hashes: readonly string[];
}

const eventSchema = z.object({ hash: z.string() });
const createdSchema = eventSchema.extend({ data: z.object({ seedCommitment: z.string() }) });
const provenSchema = z.object({
  matchId: z.string(),
  events: z.tuple([createdSchema], eventSchema),
});

/** Of an export that holds. */
export function chainOf(json: unknown): Chain {
  const { matchId, events } = provenSchema.parse(json);
  const { seedCommitment } = events[0].data;
  return { matchId, seedCommitment, hashes: events.map(({ hash }) => hash) };
}

const carrierSchema = z.object({ receipt: z.unknown() });

/** Whatever an export has in the place of its receipt. */
export const receiptIn = (json: unknown): unknown =>
  carrierSchema.safeParse(json).data?.receipt ?? undefined;

/** Null if an export that holds carries a receipt for its last event, signed by one of the keys. */
export async function checkSigned(
  json: unknown,
  keys: readonly PublicKey[],
): Promise<MatchForgery | null> {
  const name = "The export's receipt";
  const jws = receiptIn(json);
  if (jws === undefined)
    return { kind: 'unsigned', reason: 'The export has no receipt, so anyone may have made it.' };
  const claims = await openReceipt(jws, keys, name);
  if ('kind' in claims) return claims;
  const chain = chainOf(json);
  const found = misfit(claims, chain, name);
  if (found || claims.version === chain.hashes.length) return found;
  const reason = `${name} is for version ${claims.version} of ${chain.hashes.length}, so anyone may have written the rest.`;
  return { kind: 'unsigned', reason };
}

/** Null if a receipt is for some version of this very log. */
export function misfit(claims: Claims, chain: Chain, name: string): MatchForgery | null {
  const { matchId, version, hash, seedCommitment } = claims;
  const { length } = chain.hashes;
  if (matchId !== chain.matchId) {
    const reason = `${name} is for the match ${quoted(matchId)}, and says nothing of this one.`;
    return { kind: 'other-match', reason };
  }
  if (seedCommitment !== chain.seedCommitment) {
    const reason = `${name} commits to another seed than the one that this log was dealt from.`;
    return { kind: 'other-seed', reason };
  }
  if (version > length) {
    const reason = `${name} is for version ${version}, but this log is cut short: it ends the match at version ${length}.`;
    return { kind: 'cut-short', reason };
  }
  if (hash === chain.hashes[version - 1]) return null;
  const reason = `${name} has another hash for version ${version}: the log was rewritten at or before that event.`;
  return { kind: 'rewritten', reason };
}
