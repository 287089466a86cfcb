import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { inspect } from 'node:util';
import { readSettings } from './settings.js';

// The example key of RFC 8037.
const jwk = {
  kty: 'OKP',
  crv: 'Ed25519',
  d: 'nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A',
  x: '11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo',
};
const PKCS8 = { format: 'pem', type: 'pkcs8' };
const key = createPrivateKey({ key: jwk, format: 'jwk' });
const pem = key.export(PKCS8);
const [, body] = pem.split('\n');
const publicPem = createPublicKey(key).export({ format: 'pem', type: 'spki' });
const json = JSON.stringify(jwk);
const read = (text) => readSettings({ GEMFALL_SIGNING_KEY: text });

it.each([
  ['PEM', pem],
  ['PEM with a BOM and CRLF', `\uFEFF${pem.replaceAll('\n', '\r\n')}`],
  ['PEM in quotes, with \\n', JSON.stringify(pem)],
  ['PEM with \\r\\n', pem.replaceAll('\n', '\\r\\n')],
  ['PEM with spaces', pem.replaceAll('\n', ' ')],
  ['PEM on one line', pem.replaceAll('\n', '')],
  ['PEM after its public key', publicPem + pem],
  ['PEM in base64', btoa(pem)],
  ["a PEM's body", body],
  ['a JWK', json],
  ['an indented JWK with more fields', JSON.stringify({ ...jwk, kid: 'a', use: 'sig' }, null, 2)],
  ['a JWK for EdDSA', JSON.stringify({ ...jwk, alg: 'EdDSA' })],
  ['a JWK for Ed25519', JSON.stringify({ ...jwk, alg: 'Ed25519' })],
  ['a JWK in single quotes', `'${json}'`],
  ['a JWK as a JSON string', JSON.stringify(json)],
  ['a JWK in base64', btoa(json)],
  ['a set of one JWK', `{"keys":[${json}]}`],
])('reads %s', (_, text) => {
  expect(read(text).GEMFALL_SIGNING_KEY.export({ format: 'jwk' })).toEqual(jwk);
});

const other = (type, options) =>
  generateKeyPairSync(type, { ...options, privateKeyEncoding: PKCS8 }).privateKey;

it.each([
  ['it is a public key', publicPem],
  ['it is a public key', JSON.stringify({ ...jwk, d: undefined })],
  ['it is a key of another kind', other('x25519')],
  ['it is a key of another kind', other('ec', { namedCurve: 'P-256' })],
  ['it is a key of another kind', JSON.stringify({ kty: 'oct', k: jwk.d })],
  ['it needs a passphrase', key.export({ ...PKCS8, cipher: 'aes-256-cbc', passphrase: 'word' })],
  ["it is in OpenSSH's own format", pem.replaceAll('PRIVATE', 'OPENSSH PRIVATE')],
  ['it is cut short. Quote it, or put it on one line', pem.split('\n')[0]],
  ["it is a file's name, not its content", '/run/secrets/signing'],
  ['its "alg" is neither EdDSA nor Ed25519', JSON.stringify({ ...jwk, alg: 'Ed448' })],
  ['its "x" does not belong to its "d"', JSON.stringify({ ...jwk, x: jwk.d })],
  ['it cannot be read as either', json.replace(`"${jwk.d}"`, jwk.d)],
  ['it cannot be read as either', pem.replace(body, body.slice(0, -8))],
  ['it cannot be read as either', jwk.d],
])('says only that %s (%#)', (reason, text) => {
  expect(() => read(text)).toThrow(
    new Error(
      `GEMFALL_SIGNING_KEY must be an Ed25519 private key as PEM or JWK, such as "openssl genpkey -algorithm ed25519" prints, but ${reason}.`,
    ),
  );
});

it('shows nothing of the key if the settings are printed', () => {
  const printed = JSON.stringify(read(json)) + inspect(read(pem), { depth: null });
  expect(printed).toContain('GEMFALL_SIGNING_KEY');
  for (const secret of [jwk.d, body]) expect(printed).not.toContain(secret);
});
