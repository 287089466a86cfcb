import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { calculateJwkThumbprint } from 'jose';

/** What makes a JWK one of Ed25519. */
export const CURVE = { kty: 'OKP', crv: 'Ed25519' } as const;
export const ALGORITHM = 'EdDSA';

export interface SigningKey {
  /** The RFC 7638 thumbprint, so that a key has the same name on every server. */
  readonly kid: string;
  /** The public part, as in a JWK. */
  readonly x: string;
  readonly secret: KeyObject;
}

export async function signingKeyOf(secret: KeyObject): Promise<SigningKey> {
  const { x = '' } = secret.export({ format: 'jwk' });
  return { kid: await calculateJwkThumbprint({ ...CURVE, x }), x, secret };
}

export function newSigningKey(): Promise<SigningKey> {
  // By way of bytes: Node 20 can deadlock if it exports a JWK from the object that it generated.
  const { privateKey } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { format: 'der', type: 'pkcs8' },
    publicKeyEncoding: { format: 'der', type: 'spki' },
  });
  return signingKeyOf(createPrivateKey({ key: privateKey, format: 'der', type: 'pkcs8' }));
}
