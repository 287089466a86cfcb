import { fromBase64url } from '@exodus/bytes/base64.js';
import { z } from 'zod';

/** One of a server's Ed25519 keys. */
export interface PublicKey {
  readonly kid?: string;
  readonly bytes: Uint8Array;
}

/** RFC 8037 calls the algorithm `EdDSA`, and RFC 9864 calls the same one `Ed25519`. */
export const ALGORITHMS: readonly string[] = ['EdDSA', 'Ed25519'];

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
