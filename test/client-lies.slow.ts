// A real server behind a proxy that lies, and at times has the server's own key to do it with.
import { generateKeyPairSync, sign } from 'node:crypto';
import { calculateJwkThumbprint } from 'jose';
import { verifySigned } from '#games';
import { gwent } from '#gwent';
import { gwentFull } from '#gwent-full';
import ticTacToe from '../examples/tic-tac-toe.js';
import { emptyDatabase, hosted, run, signUp, until } from './support/index.js';
import { startLyingProxy } from './support/lying-proxy.js';
import { provingClient } from './support/proving-client.js';

const RPSLS = { game: 'rpsls', options: { rounds: 9 } };
const OPEN = { ...RPSLS, opponent: { type: 'open' } };
const ROCK = { type: 'throw', shape: 'rock' };
const FORK = 'f'.repeat(64);
const [CREATE, JOIN] = ['POST /v1/matches', 'POST /v1/matches/:id/join'];
const [RECEIPT, EXPORT] = ['GET /v1/matches/:id/receipt', 'GET /v1/matches/:id/export'];
const KEYS = 'GET /.well-known/jwks.json';

const newKey = () =>
  generateKeyPairSync('ed25519', {
    privateKeyEncoding: { format: 'pem', type: 'pkcs8' },
    publicKeyEncoding: { format: 'jwk' },
  });
const [own, other] = [newKey(), newKey()];

function resigned(jws, { privateKey }, claims, header) {
  const changed = [header, claims].map((changes, index) => {
    const part = JSON.parse(Buffer.from(jws.split('.')[index], 'base64url').toString());
    return Buffer.from(JSON.stringify({ ...part, ...changes })).toString('base64url');
  });
  const text = changed.join('.');
  return `${text}.${sign(null, Buffer.from(text), privateKey).toString('base64url')}`;
}

let server, proxy, ann, bob, client;
beforeAll(async () => {
  server = await hosted({
    ...(await emptyDatabase()),
    GEMFALL_SIGNING_KEY: own.privateKey,
    GEMFALL_GAMES: 'examples/tic-tac-toe.js',
  });
  proxy = await startLyingProxy(server);
  [ann, bob] = [await signUp(server), await signUp(server)];
});
beforeEach(() => {
  proxy.reset();
  client = provingClient(proxy, ann);
});
afterAll(() => proxy.stop());

const broken = (kind) => ({ status: 'broken', kind });
const alter = (route, changes) =>
  proxy.on(route, async (request, forward) =>
    forward({ ...request, body: { ...request.body, ...(await changes()) } }),
  );
const anotherDeal = async () => ({ deal: (await ann.ok('POST', '/v1/deals')).id });
async function withReceipt() {
  const match = await client.create(RPSLS);
  await client.receiptOf(match);
  return match;
}

it.each([CREATE, 'POST /v1/matches/:id/rematch'])(
  'tells at once of another seed from %s',
  async (route) => {
    const played = await ann.act(await ann.create(RPSLS), 'resign');
    alter(route, anotherDeal);
    const match = await (route === CREATE ? client.create(RPSLS) : client.rematch(played.id));
    expect(client.verdicts).toMatchObject([broken('other-seed')]);
    await client.move(match.id, ROCK);
    expect(client.proofs.kept(match.id).seedCommitment).not.toBe(match.seedCommitment);
    await client.resign(match.id);
    await until(() => client.verdicts.length > 1);
    expect(client.verdicts).toMatchObject([broken('other-seed'), broken('other-seed')]);
  },
);

it('catches another seed in a match that it hears of before the answer', async () => {
  proxy.on(CREATE, async (request, forward) => {
    const answer = await forward({
      ...request,
      body: { ...request.body, ...(await anotherDeal()) },
    });
    await client.read(answer.body.id);
    return answer;
  });
  const match = await client.create(RPSLS);
  expect(client.verdicts).toMatchObject([broken('other-seed')]);
  await client.resign(match.id);
  expect(await client.proofs.check(match.id)).toMatchObject(broken('other-seed'));
});

it('catches another seed behind the promised commitment', async () => {
  let seedCommitment;
  proxy.rewrite('POST /v1/deals', async (deal) => {
    seedCommitment = deal.seedCommitment;
    return { seedCommitment, id: (await anotherDeal()).deal };
  });
  proxy.rewrite(CREATE, (match) => ({ ...match, seedCommitment }));
  const match = await client.create(RPSLS);
  expect(client.verdicts).toEqual([]);
  expect(await client.resigned(match)).toMatchObject(broken('other-seed'));
});

it.each(['theirs', undefined])('catches %s in place of its entropy', async (entropy) => {
  for (const route of [CREATE, JOIN]) alter(route, () => ({ entropy }));
  for (const match of [await client.create(RPSLS), await client.join((await bob.create(OPEN)).id)])
    expect(await client.resigned(match)).toMatchObject(broken('other-entropy'));
});

it('catches a first event that changed once it had sent entropy', async () => {
  proxy.rewrite('GET /v1/matches/:id', (match) => ({ ...match, hash: FORK }));
  const match = await client.join((await bob.create(OPEN)).id);
  expect(await client.resigned(match)).toMatchObject(broken('rewritten'));
});

it('holds on to a hash from the middle of the match, whatever comes after it', async () => {
  const { id } = await client.create(RPSLS);
  proxy.rewrite('POST /v1/matches/:id/moves', (match) => ({ ...match, hash: FORK }));
  await client.move(id, ROCK, { wait: 30 });
  proxy.reset();
  await client.read(id);
  await client.move(id, ROCK);
  expect(await client.resigned({ id })).toMatchObject(broken('rewritten'));
});

it.each([{ hash: FORK }, { version: 99 }])(
  'shows that the server signed both %j and its log',
  async (claims) => {
    proxy.rewrite(RECEIPT, ({ receipt }) => ({ receipt: resigned(receipt, own, claims) }));
    const match = await withReceipt();
    const { receipt } = client.proofs.kept(match.id);
    expect(await client.resigned(match)).toMatchObject(broken('signed-both'));
    expect(client.proofs.kept(match.id).receipt).toBe(receipt);
    const { file, options } = (await client.proofs.examine(match.id)).evidence;
    expect(await verifySigned(file, options)).toMatchObject(broken('signed-both'));
  },
);

it('stays with the key that it first saw under an id', async () => {
  const match = await withReceipt();
  proxy.rewrite(KEYS, ({ keys }) => ({ keys: [{ ...keys[0], x: other.publicKey.x }] }));
  proxy.rewrite(EXPORT, (file) => ({ ...file, receipt: resigned(file.receipt, other) }));
  expect(await client.resigned(match)).toMatchObject({ status: 'broken' });
  expect(client.proofs.kept(match.id).keys.keys).toMatchObject([own.publicKey]);
});

it('takes a new key only once the server lists it, and keeps the old one', async () => {
  const [match, kid] = [await withReceipt(), await calculateJwkThumbprint(other.publicKey)];
  proxy.rewrite(EXPORT, (file) => ({
    ...file,
    receipt: resigned(file.receipt, other, {}, { kid }),
  }));
  expect(await client.resigned(match)).toMatchObject(broken('foreign-key'));
  proxy.rewrite(KEYS, ({ keys }) => ({ keys: [{ ...keys[0], ...other.publicKey, kid }] }));
  expect(await client.proofs.check(match.id)).toMatchObject({ status: 'holds', signature: 'good' });
  expect(client.proofs.kept(match.id).keys.keys).toMatchObject([own.publicKey, other.publicKey]);
});

it.each([
  ['unsigned', (file) => ({ ...file, receipt: undefined })],
  ['cut-short', (file) => ({ ...file, events: file.events.slice(0, -1) })],
])('catches an export that is %s', async (kind, change) => {
  proxy.rewrite(EXPORT, change);
  expect(await client.resigned(await client.create(RPSLS))).toMatchObject(broken(kind));
});

it("takes no other match's export, even with nothing kept", async () => {
  const { id } = await ann.act(await ann.create(RPSLS), 'resign');
  const past = await ann.act(await ann.create(RPSLS), 'resign');
  proxy.rewrite(EXPORT, () => ann.ok('GET', `/v1/matches/${past.id}/export?signed=true`));
  expect(await client.proofs.check(id)).toMatchObject(broken('other-match'));
});

it('says that nothing was checked when the export is withheld, or is none', async () => {
  client = provingClient(proxy, ann, { retryForMs: 0 });
  for (const answer of [
    () => Promise.reject(new Error('Lost.')),
    () => ({ status: 200, body: {} }),
  ]) {
    proxy.on(EXPORT, answer);
    expect(await client.resigned(await client.create(RPSLS))).toMatchObject({
      status: 'unreadable',
    });
  }
});

it.each([
  ['POST /v1/deals', { status: 404, code: 'not-found' }],
  ['POST /v1/deals', { status: 403, code: 'not-a-player' }],
  [CREATE, { status: 422, errors: [{ pointer: '/deal', detail: 'is not an unused deal' }] }],
  [CREATE, { status: 422, errors: [{ pointer: '/entropy', detail: 'is too late' }] }],
])('throws, and does not play without entropy, if %s answers %j', async (route, problem) => {
  proxy.on(route, (request, forward) =>
    route !== CREATE || request.body.deal
      ? { status: problem.status, body: problem }
      : forward(request),
  );
  await expect(client.create(RPSLS)).rejects.toMatchObject({ problem });
});

it('says that nothing was checked when the signature is refused', async () => {
  const problem = { status: 422, errors: [{ pointer: '/signed', detail: 'is not known' }] };
  proxy.on(EXPORT, (request, forward) =>
    request.path.includes('signed') ? { status: 422, body: problem } : forward(request),
  );
  const verdict = await client.resigned(await client.create(RPSLS));
  expect(verdict).toMatchObject({ status: 'unreadable' });
});

it('says that nothing was checked when the keys are refused', async () => {
  proxy.on(KEYS, () => ({ status: 404, body: { status: 404, code: 'not-found' } }));
  const verdict = await client.resigned(await client.create(RPSLS));
  expect(verdict).toMatchObject({ status: 'unreadable' });
});

it('warns a program with no handler of a broken match alone, and lets it end', async () => {
  const input = `import { GemfallClient } from 'gemfall/client';
    const client = new GemfallClient({ server: '${proxy.url}', token: '${ann.token}', retryForMs: Infinity });
    await client.resign((await client.create({ game: 'rpsls' })).id);`;
  const program = () => run(process.execPath, ['--input-type=module'], { input });
  expect(await program()).toMatchObject({ code: 0, stdout: '', stderr: '' });
  alter(CREATE, () => ({ entropy: 'theirs' }));
  expect((await program()).stderr).toMatch(/^Gemfall: match \S+ does not hold\. .*entropy.*\n$/);
  for (const route of [RECEIPT, EXPORT]) proxy.on(route, () => Promise.reject(new Error('Lost.')));
  expect(await program()).toMatchObject({ code: 0, stderr: '' });
});

describe('the terms', () => {
  const [GWENT, FULL] = [{ game: 'gwent' }, { game: 'gwent-full' }];
  const ANYONE = { opponent: { type: 'open' } };
  const REMATCH = 'POST /v1/matches/:id/rematch';
  const [cards] = gwent.schemas.options.parse({}).decks;
  const [usual, second] = Object.keys(gwentFull.decks.ready);
  const deck = gwentFull.decks.ready[second];
  const reordered = { ...deck, cards: deck.cards.toReversed() };
  const whole = { status: 'holds', kept: { terms: 'whole' } };

  it.each([
    [
      'an option that was sent',
      { ...GWENT, options: { shuffle: true } },
      { options: { shuffle: false } },
    ],
    ['an option that was left out', GWENT, { options: { starter: 1 } }],
    ['the order of a ready deck', GWENT, { options: { decks: [cards.toReversed(), cards] } }],
    ['the game', GWENT, { game: 'rpsls' }],
    ['the game, to one whose rules it lacks', GWENT, { game: 'tic-tac-toe' }],
    ['the level', GWENT, { opponent: { type: 'computer', level: 'random' } }],
    ['the clock', GWENT, { turnSeconds: 600 }],
    ['who may watch', GWENT, { visibility: 'public' }],
    ['its own seed', { ...GWENT, seed: 'mine' }, { seed: 'theirs' }],
    ['a deck by name', { ...FULL, deck: second }, { deck: usual }],
    ['a deck that was left out', FULL, { deck: second }],
    ['the order of a written deck', { ...FULL, deck }, { deck: reordered }],
    ["the computer's deck", FULL, { opponent: { type: 'computer', deck: second } }],
  ])('are broken by a change of %s', async (_, request, changes) => {
    alter(CREATE, () => changes);
    expect(await client.resigned(await client.create(request))).toMatchObject(
      broken('other-terms'),
    );
  });

  it.each([
    { ...GWENT, options: null, turnSeconds: null, opponent: null },
    {
      ...GWENT,
      options: { shuffle: false, starter: null, decks: ['standard', cards.toReversed()] },
    },
    { ...FULL, deck: reordered, opponent: { type: 'computer', level: 'random', deck: second } },
  ])('fit at an honest server, and again in a rematch (%#)', async (request) => {
    const match = await client.create(request);
    expect(await client.resigned(match)).toMatchObject(whole);
    expect(await client.resigned(await client.rematch(match.id))).toMatchObject(whole);
  });

  it('hold a saved deck to its cards when it was brought', async () => {
    const { id } = await client.decks.save({ name: 'Mine', deck });
    const match = await client.create({ ...FULL, deck: id });
    await client.decks.replace(id, { name: 'Mine', deck: reordered });
    expect(await client.resigned(match)).toMatchObject(whole);
    alter(JOIN, () => ({ deck }));
    const joined = await client.join((await bob.create({ ...FULL, ...ANYONE })).id, { deck: id });
    expect(await client.resigned(joined)).toMatchObject(broken('other-terms'));
  });

  it('say whether an open seat is listed, for its host and its joiner', async () => {
    const request = { ...GWENT, opponent: { type: 'open', listed: false } };
    const hosted = async () => bob.act(await client.create(request), 'join');
    expect(await client.resigned(await hosted())).toMatchObject(whole);
    expect(await client.resigned(await client.join((await bob.create(request)).id))).toMatchObject(
      whole,
    );
    alter(CREATE, () => ANYONE);
    expect(await client.resigned(await hosted())).toMatchObject(broken('other-terms'));
  });

  it('are those that a joiner was shown first', async () => {
    const { id } = await bob.create({ ...GWENT, ...ANYONE, options: { shuffle: false } });
    proxy.rewrite('GET /v1/matches/:id', (match) => ({ ...match, options: { shuffle: true } }));
    await client.read(id);
    proxy.reset();
    expect(await client.resigned(await client.join(id))).toMatchObject(broken('other-terms'));
  });

  it.each([
    [{ ...GWENT, options: { starter: 0, decks: [cards.toReversed(), cards] } }, undefined],
    [FULL, reordered],
  ])('go with each player when a rematch swaps the seats (%#)', async (request, brought) => {
    let [host, guest] = [client, provingClient(proxy, bob)];
    let match = await guest.join((await host.create({ ...request, ...ANYONE })).id, {
      deck: brought,
    });
    for (let played = 0; played < 3; played++) {
      await host.resign(match.id);
      for (const one of [host, guest])
        expect((await one.proofs.check(match.id)).kept.terms).toMatch(/whole|uneven/);
      await guest.rematch(match.id);
      match = await host.rematch(match.id);
      [host, guest] = [guest, host];
    }
  });

  it('of a rematch are those of the match that was played', async () => {
    const stacked = await ann.act(await ann.create({ options: { shuffle: false } }), 'resign');
    const played = await client.create(GWENT);
    await client.resigned(played);
    proxy.on(REMATCH, (request, forward) =>
      forward({ ...request, path: request.path.replace(played.id, stacked.id) }),
    );
    proxy.rewrite('GET /v1/matches/:id', (match) => ({ ...match, options: stacked.options }));
    expect(await client.resigned(await client.rematch(played.id))).toMatchObject(
      broken('other-terms'),
    );
  });

  it('are not claimed to fit if none were kept', async () => {
    const store = new Map();
    client = provingClient(proxy, ann, { proof: { store } });
    const match = await client.create({ ...FULL, deck });
    store.set(match.id, { ...store.get(match.id), terms: undefined });
    const verdict = await client.resigned(match);
    expect([verdict.status, verdict.kept.terms]).toEqual(['holds', undefined]);
    expect(await client.resigned(await client.rematch(match.id))).toMatchObject(whole);
  });
});

describe('a game whose rules it does not have', () => {
  const MARKS = { game: 'tic-tac-toe' };

  it('has all else checked, and never holds until the rules are given', async () => {
    const open = await bob.create({ ...MARKS, opponent: { type: 'open' } });
    for (const match of [await client.create(MARKS), await client.join(open.id)]) {
      expect(await client.resigned(match)).toMatchObject({
        status: 'unreadable',
        restFits: true,
        reason: expect.stringMatching(
          /^The chain, the commitment, the signature, your entropy and your receipt fit, but .* not checked/,
        ),
      });
    }
    client = provingClient(proxy, ann, { proof: { games: [ticTacToe] } });
    expect(await client.resigned(await client.create(MARKS))).toMatchObject({ status: 'holds' });
  });

  const editLog = (change) =>
    proxy.rewrite(EXPORT, (file) => ({ ...file, events: change(file.events) }));
  it.each([
    ['other-entropy', () => alter(CREATE, () => ({ entropy: 'theirs' }))],
    ['rewritten', () => proxy.rewrite(CREATE, (match) => ({ ...match, hash: FORK }))],
    ['unsigned', () => proxy.rewrite(EXPORT, (file) => ({ ...file, receipt: undefined }))],
    ['cut-short', () => editLog((log) => log.slice(0, -1))],
    ['log', () => editLog((log) => log.with(-1, { ...log.at(-1), data: { winner: 0 } }))],
  ])('is still found to be %s', async (kind, lie) => {
    lie();
    expect(await client.resigned(await client.create(MARKS))).toMatchObject(broken(kind));
  });
});
