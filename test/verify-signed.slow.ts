import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  claimsOf,
  COMMITMENT,
  FORGERIES,
  HONEST,
  KEYS,
  played,
  RECEIPT,
  server,
  SHOWN,
  signer,
} from './support/forgeries.js';
import { gemfall, scratchFile, scratchFolder } from './support/index.js';
import { adapted, stones } from './support/own-games.js';

const saved = (json, name = 'match.json') => scratchFile(name, JSON.stringify(json));
const SIGNED = server.signed(HONEST);

/** The command's answer, with its lines unwrapped. */
async function verify(...args) {
  const { code, stdout, stderr } = await gemfall(['verify', ...args]);
  return { code, stdout: stdout.replace(/\s+/g, ' '), stderr };
}

function flagsFor({ keys, receipt, seedCommitment, entropy, firstHash, terms }) {
  return Object.entries({
    '--keys': keys && saved(keys, 'keys.json'),
    '--receipt': receipt,
    '--commitment': seedCommitment,
    '--entropy': entropy?.text,
    '--seat': entropy?.seat.toString(),
    '--first-hash': firstHash,
    '--terms': terms && JSON.stringify(terms),
  }).flatMap((flag) => (flag[1] === undefined ? [] : flag));
}

it.each(FORGERIES)('catches and names %s', async (_, file, options, kind, words) => {
  const { code, stdout } = await verify(saved(file), ...flagsFor(options));
  expect([code, stdout]).toEqual([1, expect.stringMatching(words)]);
  expect(stdout.includes('signed both')).toBe(kind === 'signed-both');
});

it('says what was proved of an honest match', async () => {
  const kept = {
    keys: KEYS,
    receipt: ` "${RECEIPT}"\n`,
    seedCommitment: COMMITMENT,
    entropy: { seat: 1, text: 'Bob' },
    firstHash: HONEST.events[0].hash,
    terms: SHOWN,
  };
  expect(await verify(saved(SIGNED), ...flagsFor(kept))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /holds.*Seat 0 won by resignation\..*both players' entropy.*could not choose the deal.*server signed this.*whole match/,
    ),
  });
});

it('says that a signature was not checked, and how to', async () => {
  expect(await verify(saved(HONEST), '--receipt', RECEIPT)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/receipt ties.*signature was not checked.*--keys/),
  });
});

it('demands a receipt of each match in a folder, which may also hold the keys', async () => {
  const folder = scratchFolder();
  const lines = [SIGNED, HONEST, signer('other').signed(HONEST)].map((f) => JSON.stringify(f));
  writeFileSync(join(folder, 'all.ndjson'), lines.join('\n'));
  writeFileSync(join(folder, 'keys.json'), JSON.stringify(KEYS));
  expect(await verify(folder, '--keys', join(folder, 'keys.json'))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /:1: .*is signed.*:2: broken\. .*not signed.*:3: broken\. .*foreign key.*1 held, 2 broken, 0 unr/,
    ),
  });
});

it("prints a forger's text as text", async () => {
  const text = '\u001b[2J\u009b2J\u202e\rMatch holds.';
  const receipts = [
    server.receipt(claimsOf(HONEST), { kid: text }),
    server.receipt(claimsOf(HONEST), { alg: text }),
    server.receipt({ ...claimsOf(HONEST), matchId: text }),
  ];
  const files = receipts.map((receipt) => saved({ ...HONEST, receipt }));
  for (const sources of [files, files.slice(0, 1)]) {
    const { code, stdout } = await gemfall(['verify', ...sources, ...flagsFor({ keys: KEYS })]);
    expect([code, stdout]).toEqual([1, expect.stringContaining('2J')]);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

it.each([
  [['--receipt', 'abc'], 'must be a hash'],
  [['--entropy', 'Bob'], 'Give --entropy with --seat'],
  [['--commitment', COMMITMENT, 'test/golden/format-1'], 'for one match'],
  [['--terms', 'terms.json'], 'not the name of a file'],
  [['--keys', 'missing.json'], 'Cannot read missing.json'],
])('refuses %j', async (flags, message) => {
  expect(await verify(saved(SIGNED), ...flags)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('a file of keys', () => {
  const withKeys = (content) => verify(saved(SIGNED), '--keys', scratchFile('keys.json', content));
  const text = `\ufeff${JSON.stringify(KEYS, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  const other = generateKeyPairSync('ec', { namedCurve: 'P-256' }).publicKey;
  const foreign = [other.export({ format: 'jwk' }), { kty: 'new', kid: server.jwk.kid }, null];
  const secret = server.privateKey.export({ format: 'jwk' });

  it.each([
    ['a byte-order mark and CRLF', text],
    ['UTF-16', Buffer.from(text, 'utf16le')],
    ['a single key', JSON.stringify(server.jwk)],
    ['a single key without its kid', JSON.stringify({ ...server.jwk, kid: undefined })],
    ['keys of other types', JSON.stringify({ keys: [...foreign, server.jwk] })],
  ])('may have %s', async (_, content) => {
    expect(await withKeys(content)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('The server signed this'),
    });
  });

  it.each([
    ['include a private one', JSON.stringify(secret)],
    ['is a private key', server.privateKey.export({ format: 'pem', type: 'pkcs8' })],
    ['is PEM', other.export({ format: 'pem', type: 'spki' })],
    ['no whole Ed25519 key', JSON.stringify({ keys: foreign })],
    ['neither a JWKS', JSON.stringify(SIGNED)],
    ['it is empty', ''],
  ])('is refused, and not quoted, with "%s"', async (message, content) => {
    const { code, stdout, stderr } = await withKeys(content);
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
    expect(stderr).not.toContain(secret.d);
  });
});

it('checks all but the moves of a game that it lacks, if it is asked to', async () => {
  const signed = server.signed(played({ game: adapted(stones), moves: 2 }));
  const [honest, forged] = [saved(signed), saved({ ...signed, seed: 'another' })];
  const flags = ['--keys', saved(KEYS, 'keys.json'), '--even-without-rules'];
  expect(await verify(honest)).toMatchObject({ code: 2, stdout: '' });
  expect(await verify(honest, forged, ...flags)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /is intact.*seed was swapped.* 1 fit, .* 0 held, 1 broken, 0 unreadable/,
    ),
  });
});
