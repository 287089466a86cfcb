// Reads receipts with fast-jwt, which shares no code with the library that the server signs with.
import { createPublicKey, generateKeyPairSync, createPrivateKey } from 'node:crypto';
import { createDecoder, createVerifier } from 'fast-jwt';
import { anonymous } from './http.mjs';

export const keysOf = (server) => anonymous(server).ok('GET', '/.well-known/jwks.json');
export const kidsOf = async (server) => (await keysOf(server)).keys.map(({ kid }) => kid);
export const kidOf = (receipt) => createDecoder({ complete: true })(receipt).header.kid;

export async function receiptOf(caller, { id }) {
  return (await caller.ok('GET', `/v1/matches/${id}/receipt`)).receipt;
}

/** What a receipt says. It throws unless a listed key signed it. */
export function claimsOf(receipt, { keys }) {
  const jwk = keys.find(({ kid }) => kid === kidOf(receipt));
  if (!jwk) throw new Error('Its key is not listed.');
  const key = createPublicKey({ key: jwk, format: 'jwk' }).export({ format: 'pem', type: 'spki' });
  return createVerifier({ key, algorithms: ['EdDSA'] })(receipt);
}

/** A key such as an operator would make. */
export function ownKey() {
  const { privateKey: pem } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { format: 'pem', type: 'pkcs8' },
    publicKeyEncoding: { format: 'pem', type: 'spki' },
  });
  return { pem, jwk: createPrivateKey(pem).export({ format: 'jwk' }) };
}
