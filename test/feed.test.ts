import { GemfallClient } from '#client';
import { expectWholeFeed, readFeed } from './support/feed.js';
import {
  anonymous,
  emptyDatabase,
  hosted,
  operator,
  pair,
  signUp,
  verdict,
} from './support/index.js';

let server, host, guest;
beforeAll(
  async () => (server = await hosted({ ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '0' })),
);
beforeEach(async () => ([host, guest] = [await signUp(server), await signUp(server)]));

const now = async (caller) => (await caller.ok('GET', '/v1/feed?after=now')).next;
const typesOf = (events) => events.map(({ type }) => type);
const clientOf = ({ token }) => new GemfallClient({ server: server.url, token });

describe('the feed', () => {
  it("shows each caller just what each match's own log shows them, whatever the size of a page", async () => {
    const running = await pair(host, guest, { visibility: 'public' });
    const over = await pair(guest, host);
    await host.act(over, 'resign');
    const invitation = await host.create({ opponent: { type: 'player', id: guest.id } });
    const lobby = await host.create({ opponent: { type: 'open' } });
    const sealed = await host.create({
      game: 'gwent-full',
      deck: 'highmark',
      opponent: { type: 'player', id: guest.id },
    });
    await guest.act(sealed, 'cancel');
    const shared = [running, over, invitation, sealed];

    const { events } = await expectWholeFeed(operator(server), [...shared, lobby]);
    expect(events.filter(({ matchId }) => matchId === running.id)[0].redacted).toBe(true);
    expect(events.map(({ at }) => at)).toEqual(events.map(({ at }) => at).sort());
    for (const limit of [1, 3, 1000]) {
      await expectWholeFeed(host, [...shared, lobby], { limit });
      await expectWholeFeed(guest, shared, { limit });
    }
    expect((await readFeed(await signUp(server))).events).toEqual([]);
  });

  it('gives a joiner the creation of the match, though their cursor had passed it', async () => {
    const match = await host.create({ opponent: { type: 'open' } });
    const after = await now(guest);
    await guest.act(match, 'join');
    await expectWholeFeed(guest, [match], { after });
    const created = await readFeed(guest, { after, types: 'MatchCreated' });
    expect(typesOf(created.events)).toEqual(['MatchCreated']);
  });

  it('does not give an invitation again when it is accepted', async () => {
    const match = await host.create({ opponent: { type: 'player', id: guest.id } });
    const { next: after } = await expectWholeFeed(guest, [match]);
    await guest.act(match, 'join');
    expect((await guest.ok('GET', `/v1/feed?after=${after}&wait=30`)).items[0].version).toBe(2);
  });

  it('starts at the end with after=now, and holds an empty answer until a wanted event comes', async () => {
    const match = await pair(host, guest);
    const held = [guest, operator(server)].map(async (caller) => {
      const after = await now(caller);
      expect(await caller.ok('GET', `/v1/feed?after=${after}`)).toEqual({ items: [], next: after });
      return {
        page: caller.ok('GET', `/v1/feed?after=${after}&wait=30&types=MatchEnded,PlayerResigned`),
      };
    });
    const pages = await Promise.all(held);
    await pair(host, guest);
    await host.act(match, 'resign');
    for (const { page } of pages)
      expect(typesOf((await page).items)).toEqual(['PlayerResigned', 'MatchEnded']);
  });

  it('ends a wait with an empty page', async () => {
    expect(await host.ok('GET', '/v1/feed?wait=1')).toEqual({
      items: [],
      next: expect.any(String),
    });
  });

  it.each([
    ['after=7', '422 invalid-request'],
    ['after=', '422 invalid-request'],
    ['after=1_1_%00', '422 invalid-request'],
    ['after=999999999999999_1_0123abcd', '409 version-conflict'],
    ['after=1_1_0123abcd', '409 version-conflict'],
    ['types=MatchEndd', '422 invalid-request'],
    ['types=MatchEnded,', '422 invalid-request'],
    ['limit=1001', '422 invalid-request'],
  ])('answers ?%s with %s', async (query, expected) => {
    expect(verdict(await host.get(`/v1/feed?${query}`))).toBe(expected);
  });

  it('is followed by the client, which resumes from a page', async () => {
    const match = await pair(host, guest);
    const { value: first } = await clientOf(host).followFeed({ limit: 2 }).next();
    const events = [...first.items];
    await host.act(match, 'resign');
    for await (const { items } of clientOf(host).followFeed({ after: first.next })) {
      events.push(...items);
      if (events.at(-1).type === 'MatchEnded') break;
    }
    const hashes = (log) => log.map(({ hash }) => hash);
    expect(hashes(events)).toEqual(hashes(await host.events(match)));
  });
});

describe('the bulk export', () => {
  async function exported(caller, query = {}) {
    const files = [];
    for await (const file of clientOf(caller).exports(query)) files.push(file);
    return files;
  }
  const idsIn = async (...args) => (await exported(...args)).map(({ matchId }) => matchId);

  it('has the matches that are over, with the filters and the access of the list', async () => {
    const label = host.id;
    const open = await host.act(await pair(host, guest, { label, visibility: 'public' }), 'resign');
    const closed = await host.act(await pair(host, guest, { label, game: 'rpsls' }), 'resign');
    await pair(host, guest, { label });

    expect(await exported(host)).toEqual([
      await clientOf(host).export(closed.id),
      await clientOf(host).export(open.id),
    ]);
    expect(await idsIn(guest, { game: 'rpsls' })).toEqual([closed.id]);
    expect(await idsIn(operator(server), { label })).toEqual([closed.id, open.id]);
    expect(await idsIn(anonymous(server), { scope: 'public', label })).toEqual([open.id]);
    expect(await idsIn(await signUp(server), { player: host.id })).toEqual([]);
    expect(verdict(await host.get('/v1/exports?scope=all'))).toBe('403 forbidden');
    expect(verdict(await host.get('/v1/exports?limit=1'))).toBe('422 invalid-request');
  });

  it('leaves out a match that holds a deck which the caller never got to see', async () => {
    const opponent = { type: 'player', id: guest.id };
    const match = await host.create({ game: 'gwent-full', deck: 'highmark', opponent });
    await guest.act(match, 'cancel');
    expect([await idsIn(host), await idsIn(guest)]).toEqual([[match.id], []]);
  });

  it('goes on past a page of the list', async () => {
    const request = { game: 'rpsls', opponent: { type: 'open' } };
    const cancel = async () => (await host.act(await host.create(request), 'cancel')).id;
    const ids = [];
    while (ids.length < 105) ids.push(...(await Promise.all(Array.from({ length: 15 }, cancel))));
    expect((await idsIn(host)).sort()).toEqual(ids.sort());
  });

  it('is not taken for whole by the client when it is cut off', async () => {
    const headers = { 'content-type': 'application/x-ndjson' };
    const fetch = async () => new Response('{"matchId":"a"}\n{"matchId"', { headers });
    const files = new GemfallClient({ server: server.url, fetch }).exports();
    expect((await files.next()).value).toEqual({ matchId: 'a' });
    await expect(files.next()).rejects.toThrow('cut off');
  });
});
