import { GemfallClient } from '#client';
import { BUILT_IN, verify } from '#games';
import { homeMade, largest } from './support/decks.js';
import {
  anonymous,
  emptyDatabase,
  gemfall,
  hosted,
  itOnPostgres,
  operator,
  signUp,
  verdict,
} from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

const game = 'gwent-full';
const { ready } = BUILT_IN.find(({ id }) => id === game).decks;
const [USUAL, SECOND, THIRD] = Object.keys(ready);
const OWN = homeMade(ready[USUAL]);
const OPEN = { game, opponent: { type: 'open' } };

let env, server, host, guest;
beforeAll(async () => {
  env = await emptyDatabase();
  server = await hosted({ ...env, ...TO_LOOPBACK });
  [host, guest] = [await signUp(server, 'Host'), await signUp(server, 'Guest')];
});
afterAll(stopReceivers);

const join = ({ id }, body, headers) => guest.post(`/v1/matches/${id}/join`, body, headers);
const exportOf = ({ id }, caller = host) => caller.ok('GET', `/v1/matches/${id}/export`);
const factionsIn = ({ options }) => options.decks.map(({ faction }) => faction.id);
const factionsOf = (...ids) => ids.map((id) => ready[id].faction);

it('plays two different decks to the end, in a rated match whose export verifies', async () => {
  const waiting = await host.create({ ...OPEN, deck: SECOND });
  const client = new GemfallClient({ server: server.url, token: guest.token });
  const match = await client.join(waiting.id, { deck: ready[THIRD] });
  expect(factionsIn(match)).toEqual(factionsOf(SECOND, THIRD));
  const [ended] = await Promise.all([host.playOut(match), guest.playOut(match)]);

  expect(ended).toMatchObject({ rated: true, options: match.options });
  const file = await exportOf(match);
  expect(file.formatVersion).toBe(3);
  expect(verify(file)).toMatchObject({ status: 'holds', result: { reason: 'played' } });
  file.events[1].data.loadout.cards[0].name = 'Forged';
  expect(verify(file)).toMatchObject({ status: 'broken', version: 2 });
});

it('shows a deck only to its seat until the start, and to all from then on', async () => {
  const hook = await startReceiver();
  await operator(server).ok('POST', '/v1/webhooks', { url: hook.url });
  const request = { ...OPEN, visibility: 'public', options: { anyDeck: true } };
  const match = await host.create({ ...request, deck: OWN });
  const shows = async (caller, path) => (await caller.get(path)).text.includes('Turnip');
  const path = `/v1/matches/${match.id}`;

  expect(await shows(host, `${path}/events`)).toBe(true);
  for (const caller of [guest, anonymous(server), operator(server)]) {
    for (const url of [path, `${path}/events`, `${path}?version=1`, '/v1/matches?status=waiting'])
      expect([url, await shows(caller, url)]).toEqual([url, false]);
  }
  const delivered = () => hook.requests.find(({ body }) => body.match?.id === match.id);
  while (!delivered()) await host.read(match);
  expect(delivered().body.data.data.loadouts).toEqual([null, null]);

  await join(match);
  for (const url of [path, `${path}/events`])
    expect(await shows(anonymous(server), url)).toBe(true);
});

it('keeps the deck of a declined invitation secret', async () => {
  const opponent = { type: 'player', id: guest.id };
  const match = await host.create({ game, opponent, deck: OWN, options: { anyDeck: true } });
  await guest.act(match, 'cancel');
  for (const part of ['', '/events', '/stream'])
    expect((await guest.get(`/v1/matches/${match.id}${part}`)).text).not.toContain('Turnip');
  expect(verdict(await guest.get(`/v1/matches/${match.id}/export`))).toBe('403 forbidden');
  expect(verify(await exportOf(match)).status).toBe('holds');
});

it('keeps the seed with such a deck, so that no guess can be tested against a hash', async () => {
  const match = await host.create({ game, opponent: { type: 'player', id: guest.id } });
  await guest.act(match, 'cancel');
  const { seed } = await host.read(match);
  expect(seed).toEqual(expect.any(String));
  for (const path of ['', `/${match.id}`, `/${match.id}/events`, `/${match.id}/stream`]) {
    const { text } = await guest.get(`/v1/matches${path}`);
    expect(text).toContain(match.id);
    expect(text).not.toContain(seed);
  }
});

it("takes a match out of the records if the joiner's deck is not ranked", async () => {
  const [player, hook] = [await signUp(server), await startReceiver()];
  await player.ok('POST', '/v1/webhooks', { url: hook.url, eventTypes: ['MatchEnded'] });
  const match = await player.create({ ...OPEN, options: { anyDeck: true } });
  expect([match.rated, (await join(match, { deck: OWN })).body.rated]).toEqual([true, false]);
  await guest.act(match, 'resign');

  while (hook.requests.length === 0) await player.read(match);
  expect(hook.requests[0].body.match.rated).toBe(false);
  expect((await player.ok('GET', '/v1/matches')).items[0].rated).toBe(false);
  expect((await player.ok('GET', '/v1/me')).record[game]?.wins ?? 0).toBe(0);
  expect(verify(await exportOf(match, player)).status).toBe('holds');
});

it.each([
  [{ ...OPEN, deck: OWN }, '/deck'],
  [{ game, deck: 'no-such-deck' }, '/deck'],
  [{ game, opponent: { type: 'open', deck: USUAL } }, '/opponent/deck'],
  [{ ...OPEN, options: { decks: [USUAL, USUAL] } }, '/options/decks'],
  [{ game: 'gwent', deck: 'swarm' }, '/deck'],
  [{ game: 'rpsls', opponent: { type: 'computer', deck: USUAL } }, '/opponent/deck'],
])('refuses request %#, at the field that is wrong', async (request, pointer) => {
  const opponent = { type: 'computer', level: 'random' };
  const { body } = await host.post('/v1/matches', { opponent, ...request });
  expect([body.status, body.errors[0].pointer]).toEqual([422, pointer]);
});

it("takes nobody's word for a deck, nor for its being ranked", async () => {
  const { loadout } = BUILT_IN.find(({ id }) => id === game).decks.check(OWN);
  const forged = { ...loadout, ranked: true };
  const options = { decks: [forged, forged] };
  const seats = [host, guest].map(({ id }) => ({ type: 'player', id }));
  const waiting = await host.create({ ...OPEN, options: { decks: null } });
  expect(waiting.options).not.toHaveProperty('decks');
  for (const answer of [
    await host.post('/v1/matches', { ...OPEN, options }),
    await host.post('/v1/matches', { ...OPEN, loadouts: [forged, null] }),
    await host.post('/v1/matches', { ...OPEN, deck: { ...OWN, ranked: true } }),
    await operator(server).post('/v1/matches', { game, seats, options }),
    await join(waiting, { deck: forged }),
    await join(waiting, { options }),
  ])
    expect(verdict(answer)).toBe('422 invalid-request');
});

it('refuses a join that brings too much, and answers a copy of one that took effect', async () => {
  const match = await host.create(OPEN);
  for (const body of [{ deck: OWN }, { deck: 7 }, { deck: SECOND, seat: 0 }, ready[SECOND]])
    expect(verdict(await join(match, body))).toBe('422 invalid-request');

  const key = { 'idempotency-key': 'joining' };
  const saved = await guest.ok('POST', '/v1/decks', { name: 'Mine', deck: ready[SECOND] });
  const first = await join(match, { deck: saved.id, note: 'hello' }, key);
  expect(factionsIn(first.body)).toEqual(factionsOf(USUAL, SECOND));
  await guest.ok('DELETE', `/v1/decks/${saved.id}`);
  expect((await join(match, { deck: saved.id, note: 'hello' }, key)).body).toEqual(first.body);
  expect(verdict(await join(match, { deck: THIRD }, key))).toMatch('idempotency-key-reused');
  expect(verdict(await join(match, { deck: THIRD }))).toBe('409 seat-taken');
});

it('takes any deck against a computer', async () => {
  const opponent = { type: 'computer', level: 'random', deck: homeMade(ready[SECOND], 'Beet') };
  const match = await host.playOut(await host.create({ game, deck: OWN, opponent }));
  expect(match.options.decks.map(({ cards }) => cards[0].name)).toEqual(['Turnip Knight', 'Beet']);
  expect(verify(await exportOf(match)).status).toBe('holds');
});

it('takes the two largest decks from the operator, and verifies them', async () => {
  const seats = [host, guest].map(({ id }) => ({
    type: 'player',
    id,
    deck: largest(ready[USUAL]),
  }));
  const match = await operator(server).create({ game, seats });
  expect(match).toMatchObject({ status: 'playing', rated: false });
  await host.act(match, 'resign');
  expect(verify(await exportOf(match)).status).toBe('holds');
});

it.each(['rematch', 'join'])('carries both decks into a rematch, accepted by %s', async (how) => {
  const match = await host.create({ ...OPEN, deck: SECOND });
  await join(match, { deck: THIRD });
  await host.act(match, 'resign');
  const offer = await guest.act(match, 'rematch');
  const again = await host.act(how === 'join' ? offer : match, how);
  expect([again.rated, factionsIn(again)]).toEqual([true, factionsOf(THIRD, SECOND)]);
  await host.act(again, 'resign');
  expect(verify(await exportOf(again)).status).toBe('holds');
});

itOnPostgres('leaves rows that follow from their logs', async () => {
  expect(await gemfall(['rebuild', '--check'], { env })).toMatchObject({ code: 0 });
});
