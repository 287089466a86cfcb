import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { GemfallClient } from 'gemfall/client';
import {
  anonymous,
  emptyDatabase,
  hosted,
  operator,
  pair,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { claimsOf, keysOf, receiptOf } from './support/receipts.js';
import { started } from './support/tournaments.js';

let server, keys, host, guest;
beforeAll(async () => {
  server = await hosted({
    ...(await emptyDatabase()),
    GEMFALL_CORS_ORIGINS: 'https://club.example',
  });
  keys = await keysOf(server);
  [host, guest] = [await signUp(server), await signUp(server)];
});

const standing = ({ id, version, hash, seedCommitment }) => ({
  matchId: id,
  version,
  hash,
  seedCommitment,
  iat: expect.any(Number),
});
const finished = async () => guest.act(await pair(host, guest, { game: 'rpsls' }), 'resign');

function expectSigned({ matchId, events, receipt }) {
  const { version, hash } = events.at(-1);
  expect(claimsOf(receipt, keys)).toMatchObject({ matchId, version, hash });
}

describe('the list of keys', () => {
  it('has one public key from the first start, named by its thumbprint', () => {
    const [{ x }] = keys.keys;
    const members = `{"crv":"Ed25519","kty":"OKP","x":"${x}"}`;
    const kid = createHash('sha256').update(members).digest('base64url');
    expect(keys).toEqual({
      keys: [{ kty: 'OKP', crv: 'Ed25519', x, kid, alg: 'EdDSA', use: 'sig' }],
    });
  });

  it.each(['https://club.example', 'https://other.example'])(
    'is open to a page of %s',
    async (origin) => {
      const { headers } = await anonymous(server).get('/.well-known/jwks.json', { origin });
      expect(headers.get('access-control-allow-origin')).toBe('*');
    },
  );

  it('is served under a prefix, by a proxy that adds its own Basic header', async () => {
    const proxy = await startPrefixProxy(server, { authorization: 'Basic Y2x1YjpkcmFnb24=' });
    const answer = new GemfallClient({ server: proxy.url }).keys();
    expect(await answer.finally(proxy.stop)).toEqual(keys);
  });
});

describe('a receipt', () => {
  it('says where a match stands, and nothing else, from its creation to its end', async () => {
    const since = Math.floor(Date.now() / 1000);
    const match = await host.create({ game: 'rpsls', opponent: { type: 'open' } });
    for (const step of [
      () => match,
      () => guest.act(match, 'join'),
      () => host.move(match, { type: 'throw', shape: 'rock' }),
      () => guest.act(match, 'resign'),
    ]) {
      const now = await step();
      const claims = claimsOf(await receiptOf(guest, match), keys);
      expect(claims).toEqual(standing(now));
      expect(claims.iat).toBeGreaterThanOrEqual(since);
      expect(claims.iat).toBeLessThanOrEqual(Date.now() / 1000);
    }
  });

  it('is as the published test vector has it', () => {
    const page = readFileSync('docs/log-format.md', 'utf8');
    const vector = (name) => new RegExp(`^${name} {2,}(.*)$`, 'm').exec(page)[1];
    const key = { ...keys.keys[0], x: vector('a public key'), kid: vector('its kid') };
    expect(claimsOf(vector('its receipt'), { keys: [key] })).toEqual(
      standing({
        id: 'm',
        version: 1,
        hash: vector('its hash'),
        seedCommitment: vector('commitment'),
      }),
    );
  });

  it('does not hold with what another one says', async () => {
    const [head, , signature] = (await receiptOf(host, await finished())).split('.');
    const [, other] = (await receiptOf(host, await finished())).split('.');
    expect(() => claimsOf(`${head}.${other}.${signature}`, keys)).toThrow('signature is invalid');
  });

  it('is given to a spectator only for as long as the match is', async () => {
    const match = await pair(host, guest, { game: 'rpsls', visibility: 'public' });
    const spectator = anonymous(server);
    expect(claimsOf(await receiptOf(spectator, match), keys)).toEqual(
      standing(await spectator.read(match)),
    );
    await operator(server).ok('PATCH', `/v1/matches/${match.id}`, { hidden: true });
    expect(verdict(await spectator.get(`/v1/matches/${match.id}/receipt`))).toBe('404 not-found');
  });
});

describe('a signed export', () => {
  it('is the plain one, and a receipt for its last event', async () => {
    const path = `/v1/matches/${(await finished()).id}/export`;
    const plain = await host.get(path);
    expect(Object.keys(plain.body)).toEqual([
      'format',
      'formatVersion',
      'matchId',
      'seed',
      'events',
    ]);
    expect((await host.get(`${path}?signed=false`)).text).toBe(plain.text);

    const signed = await host.ok('GET', `${path}?signed=true`);
    expectSigned(signed);
    expect(JSON.stringify({ ...signed, receipt: undefined })).toBe(plain.text);
  });

  it('is refused while the match runs, and for a flag that is neither true nor false', async () => {
    const path = `/v1/matches/${(await pair(host, guest)).id}/export`;
    expect(verdict(await host.get(`${path}?signed=true`))).toBe('409 match-not-over');
    const answer = await host.get(`${path}?signed=yes`);
    expect(verdict(answer)).toBe('422 invalid-request');
    expect(answer.text).toContain('must be true or false');
  });

  it('comes through the typed client, singly and in bulk', async () => {
    const match = await finished();
    const client = new GemfallClient({ server: server.url, token: host.token });
    expect(claimsOf(await client.receipt(match.id), await client.keys())).toEqual(standing(match));
    expectSigned(await client.export(match.id, { signed: true }));

    const files = [];
    for await (const file of client.exports({ signed: true })) files.push(file);
    expect(files.map(({ matchId }) => matchId)).toContain(match.id);
    files.forEach(expectSigned);
    for await (const file of client.exports()) expect(file).not.toHaveProperty('receipt');
  });

  it("is what a tournament's export holds, if it is asked to", async () => {
    const { id } = await started(host, [host, guest], { format: 'knockout' });
    await until(async () => {
      const { items } = await guest.ok('GET', `/v1/matches?tournament=${id}&status=playing`);
      for (const match of items) await guest.act(match, 'resign');
      return (await host.ok('GET', `/v1/tournaments/${id}`)).status === 'finished';
    });
    const { tournaments } = new GemfallClient({ server: server.url, token: host.token });
    const { matches } = await tournaments.export(id, { signed: true });
    expect(matches.length).toBeGreaterThan(0);
    matches.forEach(expectSigned);
    expect((await tournaments.export(id)).matches[0]).not.toHaveProperty('receipt');
  });
});
