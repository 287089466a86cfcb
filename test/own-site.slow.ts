// A site with its own title, and only the games that it chooses: in the API and the console.
import { GemfallClient } from '#client';
import { contractOf } from './support/contract.mjs';
import {
  anonymous,
  gemfall,
  hosted,
  emptyDatabase,
  operator,
  scratchFolder,
  until,
  verdict,
} from './support/index.js';
import { pathOf, playOut } from './support/tournaments.js';
import { siteWithGamesOff, TITLE } from './support/turned-off.js';

let server, ann, bob, cy, stored;
beforeAll(async () => ({ server, ann, bob, cy, stored } = await siteWithGamesOff()));

const NOT_OFFERED = '409 game-not-offered';

describe('the title', () => {
  it('is told to anyone', async () => {
    expect(await new GemfallClient({ server: server.url }).site()).toMatchObject({ title: TITLE });
    expect((await ann.ok('GET', '/openapi.json')).info.title).toBe(TITLE);
  });

  it.each([
    ['/', TITLE],
    ['/index.html', TITLE],
    ['/docs', `${TITLE} API`],
    ['/no/such/page', `No such page · ${TITLE}`],
    ['/%zz', `No such page · ${TITLE}`],
  ])('is text in the page at %s', async (path, expected) => {
    const { text } = await anonymous(server).get(path, { accept: 'text/html' });
    const [, title] = /<title>([^<]*)<\/title>/.exec(text);
    expect(title.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(expected);
    expect(text).not.toMatch(/Gemfall|<script>alert/);
  });
});

describe('the start', () => {
  it.each([
    [
      { GEMFALL_BUILT_IN: 'gwent,chess' },
      /GEMFALL_BUILT_IN names "chess".*gwent, rpsls, gwent-full/s,
    ],
    [{ GEMFALL_BUILT_IN: 'none' }, /no game to offer.*--game/s],
    [{ GEMFALL_TITLE: 'x'.repeat(61) }, /GEMFALL_TITLE must have from 1 to 60 characters/],
  ])('is refused with %j', async (settings, message) => {
    const env = { PORT: '0', GEMFALL_DATA_DIR: scratchFolder(), ...settings };
    const { code, stderr } = await gemfall(['serve'], { env });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  });

  it('offers just the built-in games that are listed', async () => {
    const some = await hosted({ ...(await emptyDatabase()), GEMFALL_BUILT_IN: 'rpsls, gwent' });
    const games = await new GemfallClient({ server: some.url }).games();
    expect(games.map(({ id }) => id)).toEqual(['gwent', 'rpsls']);
  });
});

describe('a game that is off', () => {
  it('is not listed, but can be read', async () => {
    const client = new GemfallClient({ server: server.url });
    expect(await client.games()).toMatchObject([
      { id: 'hidden-word', builtIn: false, offered: true },
    ]);
    expect(await client.game('gwent')).toMatchObject({
      id: 'gwent',
      builtIn: true,
      offered: false,
    });
    expect(await client.game('chess')).toBeNull();
  });

  it("is not in the document's list or examples, which still describes its matches", async () => {
    const document = await ann.ok('GET', '/openapi.json');
    expect(document.components.schemas.GameId.enum).toEqual(['hidden-word']);
    for (const path of ['/v1/matches', '/v1/seeks', '/v1/tournaments']) {
      const { example } = document.paths[path].post.requestBody.content['application/json'];
      expect(await cy.post(path, example)).toMatchObject({ status: 201 });
    }
    expect(contractOf(document).faultsIn('Match', await ann.read(stored.finished))).toEqual([]);
  });

  it.each([
    ['/v1/matches', {}],
    ['/v1/seeks', {}],
    ['/v1/tournaments', { name: 'Cup', format: 'swiss' }],
  ])('is refused by POST %s', async (path, rest) => {
    const { body } = await ann.post(path, { game: 'gwent', ...rest });
    expect(body.errors).toEqual([{ pointer: '/game', detail: 'must be one of: hidden-word' }]);
  });

  it('is refused with a deal, and to the operator', async () => {
    const { id: deal } = await ann.ok('POST', '/v1/deals');
    const seats = [ann, bob].map(({ id }) => ({ type: 'player', id }));
    for (const [caller, rest] of [
      [ann, { deal }],
      [operator(server), { seats }],
    ]) {
      const { body } = await caller.post('/v1/matches', { game: 'gwent', ...rest });
      expect(body.errors).toMatchObject([{ pointer: '/game' }]);
    }
  });

  it('has no new rematch, though an earlier offer can be accepted', async () => {
    expect(verdict(await ann.post(`/v1/matches/${stored.finished.id}/rematch`))).toBe(NOT_OFFERED);
    expect(await cy.act(stored.offered, 'rematch')).toMatchObject({
      id: stored.offer.id,
      status: 'playing',
    });
  });

  it('lets its seeks expire', async () => {
    const read = () => ann.ok('GET', `/v1/seeks/${stored.seek.id}`);
    await until(async () => (await read()).status !== 'waiting');
    expect(await read()).toMatchObject({ status: 'expired', matchId: null });
  });

  it('keeps saved decks, and saves no more', async () => {
    const [path, deck] = [`/v1/decks/${stored.deck.id}`, { name: 'New', deck: 'highmark' }];
    expect(verdict(await ann.post('/v1/decks', deck))).toBe(NOT_OFFERED);
    expect(verdict(await ann.send('PUT', path, deck))).toBe(NOT_OFFERED);
    expect(await ann.ok('GET', path)).toEqual(stored.deck);
    expect(verdict(await ann.send('DELETE', path))).toBe('204');
  });

  it('lets an open tournament be cancelled, but not joined or started', async () => {
    expect(verdict(await bob.post(pathOf(stored.openCup, '/join')))).toBe(NOT_OFFERED);
    expect(verdict(await ann.post(pathOf(stored.openCup, '/start')))).toBe(NOT_OFFERED);
    expect(verdict(await ann.post(pathOf(stored.openCup, '/cancel')))).toBe('200');
  });

  it('plays a running tournament to its end', async () => {
    const { status, pairings } = await playOut([ann, bob], stored.runningCup);
    expect([status, pairings[0].matchIds.length]).toEqual(['finished', 2]);
  });

  it('plays its matches on: seats, the computer and clocks', async () => {
    expect((await bob.act(stored.waiting, 'join')).status).toBe('playing');
    expect((await ann.playOut(stored.playing)).result.reason).toBe('played');
    await until(async () => (await ann.read(stored.timed)).status !== 'playing');
    const { items } = await ann.ok('GET', '/v1/matches?game=gwent');
    expect(items.map(({ id }) => id)).toContain(stored.playing.id);
  });

  it('shows only the ratings that were earned in it', async () => {
    const { ratings, record } = await bob.ok('GET', `/v1/players/${ann.id}`);
    expect([ratings.gwent.matches, record.gwent.wins]).toEqual([1, 1]);
    expect([ratings['gwent-full'], record['gwent-full']]).toEqual([undefined, undefined]);
    expect((await ann.ok('GET', '/v1/leaderboards/gwent')).items).toHaveLength(2);
    expect((await ann.get('/v1/leaderboards/gwent-full')).body).toMatchObject({
      status: 404,
      detail: expect.stringMatching(/one of: hidden-word\.$/),
    });
  });
});

describe('the console', () => {
  const run = (args, input) =>
    gemfall(args, {
      input,
      env: {
        GEMFALL_SERVER: server.url,
        GEMFALL_TOKEN: ann.token,
        GEMFALL_DATA_DIR: scratchFolder(),
      },
    });

  it("takes the site's own game when none is named", async () => {
    expect((await run(['leaderboard'])).stdout).toMatch(/Hidden word/i);
    const { stdout } = await run(['tournament', 'create', 'Cup', '--json']);
    expect(JSON.parse(stdout).game).toBe('hidden-word');
    await run(['play'], 'quit\n');
    expect((await ann.ok('GET', '/v1/matches')).items[0].game).toBe('hidden-word');
  });

  it.each([
    [['play', 'gwent'], 'Play hidden-word.'],
    [['bot', 'basic', '--seek', 'gwent'], 'must be one of: hidden-word'],
    [['bot', 'basic', '--deck', 'highmark'], 'Leave out --deck'],
  ])('refuses %j', async (args, advice) => {
    expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
  });

  it('plays on, replays and verifies a match of a game that is off', async () => {
    const { id } = stored.another;
    const played = await run(['play', '--resume', id], 'pass\n'.repeat(6));
    expect(played.stdout).toMatch(/This match holds/);
    expect(played.stdout).not.toContain('--rematch');
    expect((await run(['replay', id])).stdout).toMatch(/pass/);
    expect(await run(['verify', id])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('follows the rules'),
    });
  });
});
