import { fromBase64url } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import type { MatchForgery } from './forgery.js';

const claimsSchema = z.object({
  matchId: z.string().max(64),
  version: z.int().min(1),
  hash: z.string().max(64),
  seedCommitment: z.string().max(64),
});
/** What a receipt says of a match. */
export type Claims = z.infer<typeof claimsSchema>;

/** A key that the header brings along, or points to, is never read: any forger can supply one. */
const headerSchema = z.object({
  alg: z.string(),
  kid: z.string().optional(),
  crit: z.never().optional(),
});

const HASH = /^[\da-f]{64}$/i;
const JWS = /^([\w-]{1,4000})\.([\w-]{1,4000})\.([\w-]{0,4000})$/;

/** A hash, as it was pasted: in either case, in quotes, or broken over lines. */
export function readHash(pasted: string): string | undefined {
  return HASH.exec(bare(pasted))?.[0].toLowerCase();
}

/** A hash or a compact JWS as it was pasted, even with the rest of the server's answer around it. */
export function readReceipt(pasted: string): { hash: string } | { jws: string } | undefined {
  const text = bare(pasted).replace(/^\{receipt:(.*)\}$/, '$1');
  const hash = readHash(text);
  if (hash !== undefined) return { hash };
  // A file's name can have two dots too, and such a slip must not count against the match.
  const head = JWS.exec(text)?.[1];
  return head !== undefined && jsonIn(head) !== undefined ? { jws: text } : undefined;
}

const bare = (pasted: string): string => pasted.replace(/[\s"'`‘’“”]/g, '');

/**
 * A receipt's claims, or what is wrong with it. Without keys, all but the signature is checked.
 * `name` begins each reason.
 */
export async function openReceipt(
  jws: unknown,
  keys: readonly PublicKey[] | undefined,
  name: string,
): Promise<Claims | MatchForgery> {
  const [, head = '', body = '', signature = ''] = (typeof jws === 'string' && JWS.exec(jws)) || [];
  const header = headerSchema.safeParse(jsonIn(head)).data;
  const claims = claimsSchema.safeParse(jsonIn(body)).data;
  if (!header || !claims)
    return { kind: 'bad-receipt', reason: `${name} is not a JWS of the kind that a server signs.` };
  if (!ALGORITHMS.includes(header.alg)) {
    const reason = `${name} has the algorithm ${quoted(header.alg)}. Only ${ALGORITHMS.join(' and ')} count.`;
    return { kind: 'wrong-algorithm', reason };
  }
  if (!keys) return claims;

  const named = keys.filter(({ kid }) => kid === undefined || kid === header.kid);
  if (named.length === 0) {
    const key = header.kid === undefined ? 'no key' : `the key ${quoted(header.kid)}`;
    const reason = `${name} names ${key}, so it is not signed by any of the keys given. It is forged, or those are another server's keys, or older than it.`;
    return { kind: 'foreign-key', reason };
  }
  if (await isSignedBy(named, `${head}.${body}`, signature)) return claims;
  const reason = `${name} has a signature that the server's key did not make: another key signed it, or it was changed or cut afterwards.`;
  return { kind: 'bad-signature', reason };
}

async function isSignedBy(
  keys: readonly PublicKey[],
  text: string,
  encoded: string,
): Promise<boolean> {
  // Not crypto.subtle, which a page on plain HTTP lacks. It is loaded late, as few callers need it.
  const { ed25519 } = await import('@noble/curves/ed25519.js');
  const signature = bytesIn(encoded);
  if (signature?.length !== 64) return false;
  const message = new TextEncoder().encode(text);
  // The laxer ZIP 215 admits keys for which one signature fits every message.
  return keys.some(({ bytes }) => ed25519.verify(signature, message, bytes, { zip215: false }));
}

function bytesIn(encoded: string): Uint8Array | undefined {
  try {
    return fromBase64url(encoded);
  } catch {
    return undefined;
  }
}

function jsonIn(encoded: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytesIn(encoded)));
  } catch {
    return undefined;
  }
}

/** A forger's text, kept short and apart from our own. */
export const quoted = (text: string): string => JSON.stringify(text.slice(0, 64));

/** One of a server's Ed25519 keys. */
export interface PublicKey {
  readonly kid?: string;
  readonly bytes: Uint8Array;
}

/** RFC 8037 calls the algorithm `EdDSA`, and RFC 9864 calls the same one `Ed25519`. */
const ALGORITHMS: readonly string[] = ['EdDSA', 'Ed25519'];

const WHERE = 'A server lists its public keys at /.well-known/jwks.json.';

const anyKeySchema = z.looseObject({ kty: z.string() });
const listSchema = z.union([
  z.object({ keys: z.array(z.unknown()) }).transform(({ keys }) => keys),
  z.array(z.unknown()),
  anyKeySchema.transform((key) => [key]),
]);
const privateSchema = z.object({ d: z.string() });
const signingSchema = z.object({
  kty: z.literal('OKP'),
  crv: z.literal('Ed25519'),
  use: z.literal('sig').optional(),
  alg: z.enum(ALGORITHMS).optional(),
  kid: z.string().optional(),
  // Exactly 32 bytes.
  x: z.string().regex(/^[\w-]{42}[AEIMQUYcgkosw048]=?$/),
});

/**
 * The usable keys of a JWKS, a list or a single JWK, or the reason why there are none. Others are
 * passed over, as RFC 7517 asks. The reason quotes nothing, since it may be about a private key.
 */
export function readKeys(json: unknown): PublicKey[] | string {
  const list = listSchema.safeParse(json).data;
  if (!list) return `The keys are neither a JWKS, which has "keys", nor one JWK. ${WHERE}`;
  if (list.some((key) => privateSchema.safeParse(key).success))
    return `The keys include a private one, which is never needed here: keep it secret. ${WHERE}`;
  const keys = list
    .flatMap((key) => signingSchema.safeParse(key).data ?? [])
    .map(({ kid, x }) => ({ kid, bytes: fromBase64url(x, { padding: 'both' }) }));
  return keys.length > 0 ? keys : `The keys include no whole Ed25519 key for signatures. ${WHERE}`;
}
