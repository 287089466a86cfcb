import { createPrivateKey, type KeyObject } from 'node:crypto';
import { z } from 'zod';

const WANTED =
  'must be an Ed25519 private key as PEM or JWK, such as "openssl genpkey -algorithm ed25519" prints';
const DAMAGED = 'it cannot be read as either';

const okpSchema = z.object({ kty: z.string(), crv: z.string(), x: z.string(), d: z.string() });
const algSchema = z.object({ alg: z.enum(['EdDSA', 'Ed25519']).optional() });
const setOfOneSchema = z.object({ keys: z.tuple([z.unknown()]) });

/** Becomes a `KeyObject`, which shows nothing of itself if it is ever printed or logged. */
export const signingKeySetting = z.string().transform((text, context) => {
  const key = readKey(text);
  if (typeof key !== 'string') return key;
  context.addIssue({ code: 'custom', message: `${WANTED}, but ${key}` });
  return z.NEVER;
});

/** The key, or what is wrong with it in words that quote none of it. */
function readKey(pasted: string): KeyObject | string {
  // An env file may keep the quotes, and may have the line ends as \n.
  const text = pasted
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .replace(/\\+[nr]/g, '\n')
    .trim();
  try {
    const key = text.startsWith('{') ? fromJwk(text) : fromPem(text);
    if (typeof key === 'string' || key.asymmetricKeyType === 'ed25519') return key;
    return 'it is a key of another kind';
  } catch {
    // A parser's own message can quote its input.
    return DAMAGED;
  }
}

function fromJwk(text: string): KeyObject | string {
  const json: unknown = JSON.parse(text.replaceAll('\\"', '"'));
  const jwk = setOfOneSchema.safeParse(json).data?.keys[0] ?? json;
  const { kty, d } = okpSchema.partial().parse(jwk);
  if (kty === undefined) return DAMAGED;
  if (kty !== 'OKP') return 'it is a key of another kind';
  if (d === undefined) return 'it is a public key';
  if (!algSchema.safeParse(jwk).success) return 'its "alg" is neither EdDSA nor Ed25519';
  const whole = okpSchema.parse(jwk);
  const key = createPrivateKey({ key: whole, format: 'jwk' });
  return key.export({ format: 'jwk' }).x === whole.x ? key : 'its "x" does not belong to its "d"';
}

function fromPem(text: string): KeyObject | string {
  // The line ends may have become spaces, or be gone, so only the body is used.
  const body = /-----BEGIN PRIVATE KEY-----([^-]*)-----END/.exec(text)?.[1];
  if (body === undefined) {
    if (text.includes('ENCRYPTED')) return 'it needs a passphrase';
    if (text.includes('OPENSSH')) return "it is in OpenSSH's own format";
    if (/BEGIN (RSA|EC|DSA) /.test(text)) return 'it is a key of another kind';
    if (/PUBLIC KEY|CERTIFICATE/.test(text)) return 'it is a public key';
    if (text.includes('-----BEGIN')) return 'it is cut short. Quote it, or put it on one line';
    if (/^[/~.]|\.(pem|key|json|jwk)$/.test(text)) return "it is a file's name, not its content";
  }
  const bytes = Buffer.from(body ?? text, 'base64');
  // Stores of secrets often hand a whole file over in base64.
  if (/^\s*(-----BEGIN|\{)/.test(bytes.toString())) return readKey(bytes.toString());
  return createPrivateKey({ key: bytes, format: 'der', type: 'pkcs8' });
}
