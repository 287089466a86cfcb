import fc from 'fast-check';
import { gwent } from '#gwent';
import { exportOf } from '#match';
import { rpsls } from '#rpsls';
import {
  claimsOf,
  COMMITMENT,
  FORGERIES,
  HONEST,
  KEYS,
  LAST,
  played,
  RECEIPT,
  rechained,
  retired,
  server,
  SHOWN,
} from '../../../test/support/forgeries.js';
import { computer, HOST, player, Table } from '../../../test/support/rules.js';
import { explain, verify, verifySigned } from './verify.js';

const SIGNED = server.signed(HONEST);
const said = (verdict) => Object.values(explain(verdict)).flat().join(' ');

it('does not call a match broken for a receipt that only verifySigned can read', () => {
  expect(verify(SIGNED, { receipt: RECEIPT })).toEqual({
    status: 'unreadable',
    reason: expect.stringContaining('verifySigned'),
  });
});

it('proves a signed match against all that a player kept', async () => {
  const kept = {
    receipt: retired.receipt(claimsOf(HONEST, 5)),
    seedCommitment: COMMITMENT.toUpperCase(),
    entropy: { seat: 1, text: 'Bob' },
    firstHash: HONEST.events[0].hash,
  };
  expect(await verifySigned(SIGNED, { keys: KEYS, ...kept })).toEqual({
    status: 'holds',
    matchId: HONEST.matchId,
    game: 'gwent',
    version: LAST,
    result: { winner: 0, reason: 'resigned', ranks: [1, 2] },
    signature: 'good',
    receiptVersion: 5,
    receiptSignature: 'good',
    dealt: true,
    joined: true,
    host: 0,
    seatDrawn: false,
    teams: [0, 1],
    left: [1],
    timeGivenBack: null,
    entropyFrom: [0, 1],
    kept: { seedCommitment: true, entropy: 1, firstHash: true, order: 'last' },
  });
});

it.each(FORGERIES)('catches and names %s', async (_, file, options, kind, words) => {
  const verdict = await verifySigned(file, options);
  expect(verdict).toMatchObject({ status: 'broken', kind });
  expect(said(verdict)).toMatch(words);
  expect(said(verdict).includes('signed both')).toBe(kind === 'signed-both');
});

it('leaves the results of verify as they were', () => {
  expect(Object.keys(verify({ ...HONEST, receipt: 'junk' })).join()).toBe(
    'status,matchId,game,version,result,receiptVersion',
  );
  expect(Object.keys(verify({ ...HONEST, seed: 'other' })).join()).toBe('status,version,reason');
});

it('accepts no receipt in which one character was changed', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(RECEIPT.length - 1),
      fc.constantFrom(...'ABQgw_-.='),
      async (at, by) => {
        fc.pre(RECEIPT[at] !== by);
        const receipt = RECEIPT.slice(0, at) + by + RECEIPT.slice(at + 1);
        expect((await verifySigned({ ...HONEST, receipt }, { keys: KEYS })).status).toBe('broken');
      },
    ),
    { seed: 1, numRuns: 60, examples: [[RECEIPT.length - 1, '_']] },
  );
});

describe('the name of the algorithm', () => {
  const NAMES = ['EdDSA', 'Ed25519'];

  it.each(NAMES.flatMap((alg) => [...NAMES, undefined].map((keyAlg) => [alg, keyAlg])))(
    'may be %s in a receipt, and %s in its key',
    async (alg, keyAlg) => {
      const file = server.signed(HONEST, { alg });
      const given = { keys: { ...server.jwk, alg: keyAlg }, receipt: file.receipt };
      expect(await verifySigned(file, given)).toMatchObject({
        signature: 'good',
        receiptSignature: 'good',
      });
    },
  );

  it.each(['none', 'HS256', 'Ed448', 'ES256', 'ed25519', ''])('may not be "%s"', async (alg) => {
    expect(await verifySigned(server.signed(HONEST, { alg }), { keys: KEYS })).toMatchObject({
      kind: 'wrong-algorithm',
    });
    expect(await verifySigned(SIGNED, { keys: { ...server.jwk, alg } })).toMatchObject({
      status: 'unreadable',
    });
  });
});

it('trusts no key for which one signature fits every message', async () => {
  const identity = Buffer.alloc(32).fill(1, 0, 1);
  const signature = Buffer.concat([identity, Buffer.alloc(32)]).toString('base64url');
  const file = { ...HONEST, receipt: RECEIPT.replace(/[^.]*$/, signature) };
  const keys = { ...server.jwk, x: identity.toString('base64url') };
  expect(await verifySigned(file, { keys })).toMatchObject({ kind: 'bad-signature' });
});

it.each([
  ` ${RECEIPT}\r\n`,
  `"${RECEIPT}"`,
  `“${RECEIPT}”`,
  RECEIPT.replace(/.{72}/g, '$&\n  '),
  JSON.stringify({ receipt: RECEIPT }, null, 2),
  `'${HONEST.events.at(-1).hash.toUpperCase()}' `,
])('reads a receipt as it was pasted (%#)', async (receipt) => {
  expect(await verifySigned(SIGNED, { keys: KEYS, receipt })).toMatchObject({
    receiptVersion: LAST,
  });
});

it.each([
  [{ receipt: '' }, /receipt must be/],
  [{ receipt: RECEIPT.slice(0, 60) }, /receipt must be/],
  [{ seedCommitment: 'abc' }, /commitment must be/],
  [{ firstHash: RECEIPT }, /first hash must be/],
  [{ receipt: 'receipt.old.txt' }, /must be a hash.*not the name of a file/],
  [{ receipt: RECEIPT.slice(1) }, /must be a hash/],
  [{ terms: { options: {} } }, /terms must be.*game is required/],
  [{ keys: null }, /neither a JWKS/],
  [{ keys: { keys: [] } }, /no whole Ed25519 key/],
  [{ keys: { ...server.jwk, use: 'enc' } }, /no whole Ed25519 key/],
  [{ keys: { ...server.jwk, x: server.jwk.x.slice(1) } }, /no whole Ed25519 key/],
])(
  'checks nothing, and accuses nobody, when given what cannot be used (%#)',
  async (given, why) => {
    expect(await verifySigned(SIGNED, given)).toEqual({
      status: 'unreadable',
      reason: expect.stringMatching(why),
    });
  },
);

it('finds nothing in RPSLS with another entropy, unless something was kept', async () => {
  const forged = rechained(played({ game: rpsls }), (events) => (events[0].data.entropy = 'Eve'));
  const verdict = await verifySigned(forged);
  expect(verdict.status).toBe('holds');
  expect(explain(verdict).notProved.join()).toMatch(/chose its seed blindly/);
});

describe('what is said to be proved', () => {
  const ended = (plan, action) => {
    const table = new Table(gwent, { entropy: 'Ann', ...plan });
    table.act(action);
    return JSON.parse(JSON.stringify(exportOf(table.match, table.log)));
  };
  const alone = ended({ seats: [player(HOST), computer()] }, { type: 'resign', seat: 0 });
  const withdrawn = ended({ invitation: true }, { type: 'cancel', seat: 0 });
  const ann = { seedCommitment: COMMITMENT, entropy: { seat: 0, text: 'Ann' } };
  const bob = { seedCommitment: COMMITMENT, entropy: { seat: 1, text: 'Bob' }, terms: SHOWN };
  const terms = { game: 'gwent', turnSeconds: SHOWN.turnSeconds };

  it.each([
    ['a creator against the computer', alone, { ...ann, terms }, true],
    ['a creator who gave no terms', alone, ann, false],
    [
      'a joiner who kept the first hash',
      HONEST,
      { ...bob, firstHash: HONEST.events[0].hash },
      true,
    ],
    ['a joiner who did not', HONEST, bob, false],
    [
      'a creator whom somebody joined',
      HONEST,
      { ...ann, firstHash: HONEST.events[0].hash, terms: { ...terms, opponent: { type: 'open' } } },
      false,
    ],
    ['a creator who kept no commitment', alone, { entropy: ann.entropy, terms }, false],
    ['a creator who kept no entropy', alone, { seedCommitment: COMMITMENT, terms }, false],
    ['a creator who withdrew', withdrawn, ann, false],
  ])('tells %s whether the server could choose the deal', async (_, file, kept, blind) => {
    const verdict = await verifySigned(file, kept);
    expect(verdict.status).toBe('holds');
    expect(said(verdict).includes('could not choose the deal')).toBe(blind);
  });

  it('admits that a server could steer the deal by changing the terms', async () => {
    const seats = [player(HOST), computer()];
    const stacked = ended({ seats, options: { shuffle: false } }, { type: 'resign', seat: 0 });
    const { notProved } = explain(await verifySigned(stacked, ann));
    expect(notProved.join()).toMatch(/options and decks.*not checked/);
  });

  it('does not clear a server that showed a joiner an unshuffled deal', async () => {
    const options = { shuffle: false };
    const file = played({ options });
    const kept = { ...bob, firstHash: file.events[0].hash, terms: { ...SHOWN, options } };
    const verdict = await verifySigned(file, kept);
    expect(verdict).toMatchObject({ status: 'holds', kept: { terms: 'uneven' } });
    expect(said(verdict)).not.toContain('could not choose the deal');
  });

  it('vouches for no signature without keys', async () => {
    const verdict = await verifySigned(SIGNED, { receipt: RECEIPT });
    expect(verdict).toMatchObject({ signature: 'unchecked', receiptSignature: 'unchecked' });
    const { proved, notProved } = explain(verdict);
    expect(proved.join()).not.toMatch(/sign/);
    expect(notProved.join()).toMatch(/export's signature was not.*receipt's signature was not/);
  });
});
