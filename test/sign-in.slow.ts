import { randomUUID } from 'node:crypto';
import { UnsecuredJWT, decodeJwt } from 'jose';
import { GemfallClient } from '#client';
import { contractOf } from './support/contract.mjs';
import {
  anonymous,
  Caller,
  emptyDatabase,
  gemfall,
  hosted,
  itOnPostgres,
  operator,
  scratchFile,
  scratchFolder,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';
import { CLIENT_ID, CONFIDENTIAL, logIn, newKey, startProvider } from './support/provider.mjs';
import { socketOf } from './support/socket.mjs';

let provider, server, database;
const siteWith = async (settings) =>
  hosted({ ...(await emptyDatabase()), ...provider.settings, ...settings });

beforeAll(async () => {
  [provider, database] = [await startProvider(), await emptyDatabase()];
  server = await hosted({ ...database, ...provider.settings });
});
afterEach(() => (provider.intercept = undefined));
afterAll(() => provider.stop());

const send = (idToken, caller = anonymous(server), link) =>
  caller.post('/v1/sign-in', { idToken, link });
const link = async (caller, sub) => send(await provider.idToken({ sub }), caller, true);
const attempt = async (claims, at = server) => send(await provider.idToken(claims), anonymous(at));
const me = async (caller) => verdict(await caller.get('/v1/me'));

async function signIn(claims, at = server) {
  const idToken = await provider.idToken(claims);
  return new Caller(at, await anonymous(at).ok('POST', '/v1/sign-in', { idToken }));
}

describe('an ID token', () => {
  it('makes a player the first time, and then gives more tokens that all work', async () => {
    const sub = randomUUID();
    const [first, second] = [await signIn({ sub, name: 'Ann' }), await signIn({ sub, name: 'Bo' })];
    expect(second).toMatchObject({ id: first.id, name: 'Ann' });
    expect(second.token).not.toBe(first.token);
    expect([await me(first), await me(second)]).toEqual(['200', '200']);
  });

  it('makes one player of first sign-ins that race', async () => {
    const sub = randomUUID();
    const other = database.DATABASE_URL
      ? await hosted({ ...database, ...provider.settings })
      : server;
    const all = await Promise.all(
      Array.from({ length: 20 }, (_, index) => signIn({ sub }, index % 2 ? server : other)),
    );
    expect(new Set(all.map(({ id }) => id)).size).toBe(1);
  });

  it('is never matched by its email', async () => {
    const claims = { email: 'ann@example.com', email_verified: true };
    expect((await signIn(claims)).id).not.toBe((await signIn(claims)).id);
  });

  it.each([
    [{}, /^Player \d{4}$/],
    [{ name: '😀'.repeat(50) }, /^(😀){40}$/u],
    [{ name: ' Ann\0\n\u202eLee\ud800' }, /^Ann Lee\ufffd$/],
    [{ name: '\u200b', preferred_username: 'ann' }, /^ann$/],
    [{ name: 'ann@example.com', preferred_username: 7, nickname: 'Annie' }, /^Annie$/],
  ])('with the claims %j gives a name like %s', async (claims, name) => {
    expect((await signIn(claims)).name).toMatch(name);
  });

  const now = Math.floor(Date.now() / 1000);
  it.each([
    [{ iss: 'https://other.test' }, 'another issuer'],
    [{ aud: 'other' }, 'another client'],
    [{ aud: [CLIENT_ID, 'other'] }, 'another client'],
    [{ azp: 'other' }, 'another client'],
    [{ exp: now - 10 }, 'expired'],
    [{ exp: undefined }, 'exp claim'],
    [{ nbf: now + 3600 }, 'nbf claim'],
    [{ sub: undefined }, 'sub claim'],
    [{ sub: '' }, 'sub claim'],
    [{ sub: 'a\0' }, 'sub claim'],
    [{ sub: 'a'.repeat(256) }, 'sub claim'],
    [{ events: {} }, 'another kind'],
  ])('is refused in case %#', async (claims, cause) => {
    const answer = await attempt(claims);
    expect(verdict(answer)).toBe('401 unauthenticated');
    expect(answer.body.detail).toContain(cause);
  });

  it('may have other audiences, if it was issued to this client', async () => {
    expect(verdict(await attempt({ aud: [CLIENT_ID, 'api'], azp: CLIENT_ID }))).toBe('200');
  });

  it("is refused unless one of the provider's keys signed it as an ID token", async () => {
    const sound = await provider.idToken();
    const [header, , signature] = sound.split('.');
    const secret = { kty: 'oct', alg: 'HS256', k: Buffer.alloc(32).toString('base64url') };
    const forged = [
      new UnsecuredJWT(decodeJwt(sound)).encode(),
      await provider.idToken({}, { signer: secret }),
      await provider.idToken({}, { signer: newKey() }),
      [header, (await provider.idToken()).split('.')[1], signature].join('.'),
      await provider.idToken({}, { header: { typ: 'at+jwt' } }),
      'nonsense',
    ];
    const answers = await Promise.all(forged.map((idToken) => send(idToken)));
    expect(answers.map(verdict)).toEqual(forged.map(() => '401 unauthenticated'));
  });
});

describe('linking', () => {
  it("keeps a guest's matches, name and token, and may be repeated", async () => {
    const [guest, sub] = [await signUp(server, 'Guest'), randomUUID()];
    const match = await guest.create();
    expect(await guest.ok('GET', '/v1/me/identity')).toEqual({ linked: false });
    for (const answer of [await link(guest, sub), await link(guest, sub)])
      expect(answer.body).toMatchObject({ id: guest.id, name: 'Guest' });
    expect(await (await signIn({ sub })).read(match)).toMatchObject({ you: 0 });
    expect(await guest.ok('GET', '/v1/me/identity')).toEqual({ linked: true });
  });

  it('happens only when it is asked for, and by a player', async () => {
    const guest = await signUp(server);
    expect((await send(await provider.idToken(), guest)).body.id).not.toBe(guest.id);
    expect(verdict(await link(anonymous(server), 'a'))).toBe('401 unauthenticated');
    expect(verdict(await link(operator(server), 'a'))).toBe('403 not-a-player');
  });

  it('merges no players, and gives none a second identity', async () => {
    const sub = randomUUID();
    const owner = await signIn({ sub });
    expect(verdict(await link(await signUp(server), sub))).toBe('409 identity-taken');
    expect(verdict(await link(owner, randomUUID()))).toBe('409 already-linked');
    expect((await signIn({ sub })).id).toBe(owner.id);
  });

  it('gives a guest one of two identities that race', async () => {
    const guest = await signUp(server);
    const answers = await Promise.all([link(guest, randomUUID()), link(guest, randomUUID())]);
    expect(answers.map(verdict).sort()).toEqual(['200', '409 already-linked']);
  });
});

describe("a player's tokens", () => {
  it('all end when one is replaced, with their sockets and streams', async () => {
    const sub = randomUUID();
    const [one, other] = [await signIn({ sub }), await signIn({ sub })];
    const { id } = await other.create({ opponent: { type: 'open' } });
    const socket = await socketOf(other);
    const stream = await other.fetch('GET', `/v1/matches/${id}/stream`);
    const next = new Caller(server, await one.ok('POST', '/v1/me/token'));
    expect(await Promise.all([one, other, next].map(me))).toEqual([
      '401 unauthenticated',
      '401 unauthenticated',
      '200',
    ]);
    await Promise.all([socket.closed, stream.text()]);
    expect((await signIn({ sub })).id).toBe(one.id);
  });

  it('have one successor, if two are replaced at once', async () => {
    const sub = randomUUID();
    const both = [await signIn({ sub }), await signIn({ sub })];
    const answers = await Promise.all(both.map((one) => one.post('/v1/me/token')));
    expect(answers.map(verdict).sort()).toEqual(['201', '401 unauthenticated']);
  });

  it('go on working after any number of later sign-ins', async () => {
    const [guest, sub] = [await signUp(server), randomUUID()];
    const oldest = new Caller(server, (await link(guest, sub)).body);
    await Promise.all(Array.from({ length: 110 }, () => signIn({ sub })));
    expect(await Promise.all([guest, oldest].map(me))).toEqual(['200', '200']);
  });
});

describe('moderation', () => {
  it('gives a player back to their owner after somebody else has linked them', async () => {
    const [ann, stranger, own] = [await signUp(server), randomUUID(), randomUUID()];
    const taken = new Caller(server, (await link(ann, stranger)).body);
    await operator(server).ok('DELETE', `/v1/players/${ann.id}/identity`);
    const { token } = await operator(server).ok('POST', `/v1/players/${ann.id}/token`);

    expect(await me(taken)).toBe('401 unauthenticated');
    expect((await signIn({ sub: stranger })).id).not.toBe(ann.id);
    await link(new Caller(server, { ...ann, token }), own);
    expect((await signIn({ sub: own })).id).toBe(ann.id);
    for (const id of [randomUUID(), 'nobody'])
      await expect(operator(server).ok('DELETE', `/v1/players/${id}/identity`)).rejects.toThrow(
        /404/,
      );
  });

  it('keeps a suspended player from signing in, until that is lifted', async () => {
    const sub = randomUUID();
    const player = await signIn({ sub });
    const suspend = (suspended) =>
      operator(server).ok('PATCH', `/v1/players/${player.id}`, { suspended });
    await suspend(true);
    expect([verdict(await attempt({ sub })), await me(player)]).toEqual([
      '403 suspended',
      '403 suspended',
    ]);
    await suspend(false);
    expect((await signIn({ sub })).id).toBe(player.id);
  });

  it('erases the link and every token, so the next sign-in makes a new player', async () => {
    const sub = randomUUID();
    const [one, other] = [await signIn({ sub }), await signIn({ sub })];
    await one.ok('DELETE', '/v1/me');
    expect(await me(other)).toBe('401 unauthenticated');
    expect((await signIn({ sub })).id).not.toBe(one.id);
  });

  itOnPostgres('erases the link again after a restore', async () => {
    const env = await emptyDatabase();
    const { id } = await signIn({}, await siteWith(env));
    const rows = () =>
      sql(
        env.DATABASE_URL,
        'SELECT player_id FROM identities UNION ALL SELECT player_id FROM tokens',
      );
    expect(await rows()).toHaveLength(2);
    await gemfall(['after-restore', '--yes', '--erase', scratchFile('erased', id)], { env });
    expect(await rows()).toEqual([]);
  });
});

describe('the provider', () => {
  it('may rotate its key at any moment, which ends the old one', async () => {
    const old = await provider.idToken();
    expect(verdict(await send(old))).toBe('200');
    for (let turn = 0; turn < 2; turn++) {
      provider.rotateKey();
      expect(verdict(await attempt())).toBe('200');
    }
    expect(verdict(await send(old))).toBe('401 unauthenticated');
  });

  it('is asked at most once a second about unknown keys, and not at all about known ones', async () => {
    const forged = await Promise.all(
      Array.from({ length: 40 }, () => provider.idToken({}, { signer: newKey() })),
    );
    const began = Date.now();
    provider.requests.length = 0;
    await Promise.all(forged.map((idToken) => send(idToken)));
    const asked = provider.requests.filter((url) => url === '/jwks').length;
    expect(asked).toBeLessThanOrEqual(1 + (Date.now() - began) / 1000);
    provider.requests.length = 0;
    await signIn();
    expect(provider.requests).toEqual([]);
  });

  it('may be down, even at the start: that is a 503, and no outage of the database', async () => {
    provider.stop();
    const site = await serve({ ...(await emptyDatabase()), ...provider.settings });
    const answer = await attempt({}, site);
    const start = await anonymous(site).post('/v1/sign-in/start', { redirectUri: site.url });
    await provider.restart();
    expect([answer, start].map(verdict)).toEqual(['503 unavailable', '503 unavailable']);
    expect(answer.body.detail).toMatch(/provider is not answering.*ECONNREFUSED/);
    await until(() => site.stderr.includes('The sign-in provider'));
    expect(site.stderr).not.toContain('database is away');
    expect(verdict(await attempt({}, site))).toBe('200');
  });

  it('makes a 503, and not a 401, of a new key that it fails to give', async () => {
    provider.rotateKey();
    provider.intercept = ({ url }, response) => url === '/jwks' && response.writeHead(502).end();
    expect(verdict(await attempt())).toBe('503 unavailable');
  });
});

describe('the code flow', () => {
  const REDIRECT = 'http://127.0.0.1/';
  const clientOf = (site) => new GemfallClient({ server: site.url });

  /** `there` and `back` may change the URL that the browser goes to, and comes back to. */
  async function flow(site, { form = { account: 'Ann' }, there = {}, back = {} } = {}) {
    const changed = (text, parameters) => {
      const url = new URL(text);
      for (const entry of Object.entries(parameters)) url.searchParams.set(...entry);
      return url.href;
    };
    const { url, verifier } = await clientOf(site).startSignIn(REDIRECT);
    const callbackUrl = changed(await logIn(changed(url, there), form), back);
    const finish = () => anonymous(site).post('/v1/sign-in/finish', { callbackUrl, verifier });
    return { ...(await finish()), again: finish };
  }

  it('gives an ID token once, with the name and whoever has the identity', async () => {
    const contract = contractOf(await anonymous(server).ok('GET', '/openapi.json'));
    const first = await flow(server);
    expect(first.body).toMatchObject({ name: 'Ann Lee', player: null });
    const guest = clientOf(server).as((await signUp(server, 'Guest')).token);
    const { id } = await guest.signIn(first.body.idToken, { link: true });
    expect(await guest.identity()).toEqual({ linked: true });
    const second = await flow(server);
    expect(second.body.player).toEqual({ id, name: 'Guest' });
    for (const { body } of [first, second])
      expect(contract.faultsIn('FinishedSignIn', body)).toEqual([]);
    expect(verdict(await second.again())).toBe('401 unauthenticated');
  });

  it.each([
    [{ back: { state: 'other' } }, '"state"'],
    [{ there: { nonce: 'other' } }, '"nonce"'],
    [{ back: { iss: 'https://other.test' } }, '"iss"'],
    [{ there: { code_challenge: 'a'.repeat(43) } }, 'expired, or was used'],
    [{ form: { cancel: 'yes' } }, 'cancelled'],
  ])('refuses %j', async (changes, cause) => {
    const answer = await flow(server, changes);
    expect(verdict(answer)).toBe('401 unauthenticated');
    expect(answer.body.detail).toContain(cause);
  });

  it('is a 503 while the token endpoint fails, and can then be finished', async () => {
    provider.intercept = ({ url }, response) => url === '/token' && response.destroy();
    const answer = await flow(server);
    expect(verdict(answer)).toBe('503 unavailable');
    provider.intercept = undefined;
    expect(verdict(await answer.again())).toBe('200');
  });

  it("sends a client's secret in the header or, if that is refused, in the body", async () => {
    const site = await siteWith(CONFIDENTIAL);
    expect(verdict(await flow(site))).toBe('200');
    provider.intercept = ({ url, headers }, response) =>
      url === '/token' &&
      headers.authorization &&
      response
        .writeHead(401, { 'content-type': 'application/json' })
        .end('{"error":"invalid_client"}');
    expect(verdict(await flow(site))).toBe('200');
  });

  it('names the setting when the secret is wrong', async () => {
    const answer = await flow(await siteWith({ ...CONFIDENTIAL, GEMFALL_OIDC_CLIENT_SECRET: 'x' }));
    expect(verdict(answer)).toBe('503 unavailable');
    expect(answer.body.detail).toContain('GEMFALL_OIDC_CLIENT_SECRET');
  });

  it.each(['javascript:alert(1)', 'here', `${REDIRECT}?a`])(
    'does not come back to %s',
    async (redirectUri) => {
      const answer = await anonymous(server).post('/v1/sign-in/start', { redirectUri });
      expect(verdict(answer)).toBe('422 invalid-request');
    },
  );
});

describe('who may sign up', () => {
  it('is, with oidc, whoever the provider or the operator brings', async () => {
    const site = await siteWith({ GEMFALL_SIGNUP: 'oidc' });
    const callers = [anonymous(site), await signIn({}, site), operator(site)];
    const answers = await Promise.all(callers.map((one) => one.post('/v1/players', { name: 'A' })));
    expect(answers.map(verdict)).toEqual(['401 unauthenticated', '403 forbidden', '201']);

    const env = { GEMFALL_DATA_DIR: scratchFolder() };
    const { code, stderr } = await gemfall(['play', '--server', site.url], { env });
    expect(code).toBe(2);
    expect(stderr).toMatch(/takes no guests[^]*browser[^]*gemfall account sign-in/);
  });

  it("is, with operator, only the operator's players, who may link", async () => {
    const site = await siteWith({ GEMFALL_SIGNUP: 'operator' });
    expect(verdict(await attempt({ sub: 'a' }, site))).toBe('403 forbidden');
    const player = await operator(site).ok('POST', '/v1/players', { name: 'A' });
    await link(new Caller(site, player), 'a');
    expect((await signIn({ sub: 'a' }, site)).id).toBe(player.id);
  });

  it('is limited by address for first sign-ins, and not for later ones', async () => {
    const site = await siteWith({ GEMFALL_RATE_LIMIT: '2' });
    // Each has requests left, so only the limit on sign-ups can refuse.
    const [one, other] = [await signIn({ sub: 'a' }, site), await signIn({ sub: 'b' }, site)];
    expect((await send(await provider.idToken(), one)).body.detail).toContain('2 sign-ups');
    expect(verdict(await send(await provider.idToken({ sub: 'a' }), other))).toBe('200');
  });

  it('is anyone, on a server with no provider, which says that it has none', async () => {
    const site = await hosted(await emptyDatabase());
    const shown = (at) => anonymous(at).ok('GET', '/v1/site');
    expect(await shown(site)).toMatchObject({ signUp: 'open', provider: null });
    expect(await shown(server)).toMatchObject({ signUp: 'open', provider: '127.0.0.1' });
    expect(verdict(await attempt({}, site))).toBe('404 not-found');
    expect(await me(await signUp(site))).toBe('200');
  });
});
