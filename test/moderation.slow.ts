import pg from 'pg';
import { verify } from '#games';
import {
  anonymous,
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  openStream,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';
import { beat } from './support/rated.js';

const PUBLIC = { game: 'rpsls', visibility: 'public' };
const ROCK = { type: 'throw', shape: 'rock' };

describeOnPostgres('moderation, asked of one server and seen on another', () => {
  let settings, one, other, boss;
  beforeAll(async () => {
    settings = await emptyDatabase();
    one = await serve(settings);
    other = await serve(settings);
    boss = operator(one);
  });

  const players = (...names) => Promise.all(names.map((name) => signUp(other, name)));
  const change = ({ id }, body) => boss.ok('PATCH', `/v1/players/${id}`, body);
  const hide = ({ id }, hidden = true) => boss.ok('PATCH', `/v1/matches/${id}`, { hidden });

  /** A stream and a held request, both known to be open. */
  async function follow(caller, match) {
    const waiting = caller.get(`/v1/matches/${match.id}?wait=30`);
    const stream = await openStream(caller, match);
    await stream.reaches(1);
    return { stream, ending: async () => [await stream.ended, verdict(await waiting)] };
  }

  it('finds players by any part of the name, taking wildcards as text', async () => {
    await players('Fay 100%', 'Fay 1000', 'fay_', 'fay\\');
    const found = async (name) =>
      (await boss.ok('GET', `/v1/players?${new URLSearchParams({ name })}`)).items.map(
        (one) => one.name,
      );
    expect(await found('FAY')).toHaveLength(4);
    expect([await found('0%'), await found('y_'), await found('\\')]).toEqual([
      ['Fay 100%'],
      ['fay_'],
      ['fay\\'],
    ]);
  });

  it('finds a player and a match by id, tag or link, and no namesake or impostor', async () => {
    const [sam, other] = await players('Sam', 'Sam');
    await players(sam.id);
    const [match] = [await sam.create({ label: 'his' }), await other.create()];
    const found = async (caller, path, query) =>
      (await caller.ok('GET', `/v1/${path}?${new URLSearchParams(query)}`)).items.map(
        ({ id }) => id,
      );
    const spellings = ({ id }, page) => [id, ` ${id.toUpperCase()} `, `${one.url}/#/${page}/${id}`];
    const forSam = [...spellings(sam, 'player'), `#${sam.id.slice(0, 6)}`];
    for (const name of forSam) expect(await found(boss, 'players', { name })).toEqual([sam.id]);
    for (const search of [...spellings(match, 'match'), ...forSam, 'his'])
      expect(await found(boss, 'matches', { scope: 'all', search })).toEqual([match.id]);
    expect(await found(other, 'matches', { search: match.id })).toEqual([]);
  });

  it("ends a replaced token's waits as soon as it would a suspended player's", async () => {
    const [ann] = await players('Ann');
    const ending = await held(ann, '/v1/feed?after=now&wait=30');
    await boss.ok('POST', `/v1/players/${ann.id}/token`);
    expect(await ending()).toBe('401 unauthenticated');
    // The poll for changed players is the quick one. Without the mark, this takes two seconds.
    const marks = `SELECT FROM players WHERE id = '${ann.id}' AND changed_at IS NOT NULL`;
    expect(await sql(settings.DATABASE_URL, marks)).toHaveLength(1);
  });

  it('renames a player whose name the other server has cached', async () => {
    const [ann, bob] = await players('Rude', 'Bob');
    const match = await pair(ann, bob);
    expect(await change(ann, { name: 'Ann' })).toMatchObject({ name: 'Ann', suspended: false });
    // Far less than the minute for which a name may be cached.
    await until(async () => (await bob.read(match)).seats[0].name === 'Ann', 5000);
    expect(verdict(await boss.send('PATCH', `/v1/players/${ann.id}`, { suspended: 'no' }))).toBe(
      '422 invalid-request',
    );
  });

  it('shuts a suspended player out, streams and waits too, until that is lifted', async () => {
    const [ann, bob] = await players('Ann', 'Bob');
    const match = await ann.move(await pair(ann, bob, PUBLIC), ROCK);
    const { ending } = await follow(ann, match);
    const feed = ann.get('/v1/feed?after=now&wait=30');
    await change(ann, { suspended: true });
    expect(verdict(await feed)).toBe('403 suspended');
    expect(verdict(await ann.get('/v1/me'))).toBe('403 suspended');
    expect(await ending()).toEqual(['closed', '403 suspended']);
    expect(await change(ann, { name: 'Anne' })).toMatchObject({ suspended: true });
    await change(ann, { suspended: false });
    expect((await ann.read(match)).status).toBe('playing');
  });

  it('shows a hidden match to its seats and the operator alone, even after a rebuild', async () => {
    const [ann, bob, eve] = await players('Ann', 'Bob', 'Eve');
    const match = await pair(ann, bob, PUBLIC);
    const [spectator, seat] = [await follow(eve, match), await openStream(bob, match)];
    expect(await hide(match)).toMatchObject({ id: match.id, hidden: true });
    expect(await spectator.ending()).toEqual(['closed', '404 not-found']);
    await seat.reaches((await ann.act(match, 'resign')).version);

    expect((await gemfall(['rebuild'], { env: settings })).code).toBe(0);
    const path = `/v1/matches/${match.id}`;
    const answers = await Promise.all([
      ...['', '?version=1', '/events', '/stream', '/export', '/rematch'].map((rest) =>
        eve.get(path + rest),
      ),
      ...['/join', '/rematch', '/resign', '/cancel'].map((rest) => eve.post(path + rest)),
      eve.post(`${path}/moves`, ROCK),
      anonymous(other).get(path),
    ]);
    expect(answers.map(verdict)).toEqual(answers.map(() => '404 not-found'));
    expect([(await bob.read(match)).id, (await boss.read(match)).hidden]).toEqual([match.id, true]);
    const bulk = async () => (await eve.fetch('GET', '/v1/exports?scope=public')).text();
    expect(await bulk()).not.toContain(match.id);
    await hide(match, false);
    expect(await bulk()).toContain(match.id);
    expect((await eve.read(match)).id).toBe(match.id);
  });

  it('keeps hidden matches out of lists and cursors, and lets nobody join one', async () => {
    const [ann, eve] = await players('Ann', 'Eve');
    const ids = [];
    for (let count = 0; count < 5; count++)
      ids.unshift(
        (await ann.create({ ...PUBLIC, label: 'listed', opponent: { type: 'open' } })).id,
      );
    for (const id of ids.slice(0, 3)) await hide({ id });
    const listed = (caller, query) => caller.ok('GET', `/v1/matches?label=listed&${query}`);
    for (const scope of ['public', 'open']) {
      const first = await listed(eve, `scope=${scope}&limit=1`);
      expect(first).toMatchObject({
        items: [{ id: ids[3] }],
        next: expect.stringContaining(ids[3]),
      });
      expect(await listed(eve, `scope=${scope}&limit=1&cursor=${first.next}`)).toMatchObject({
        items: [{ id: ids[4] }],
        next: null,
      });
    }
    expect((await listed(ann, 'scope=public')).items).toHaveLength(5);
    expect(verdict(await eve.post(`/v1/matches/${ids[0]}/join`))).toBe('404 not-found');
  });

  it.each(['gwent', 'gwent-full', 'rpsls'])(
    'calls off a running match of %s, unrated and provable',
    async (game) => {
      const [ann, bob] = await players('Ann', 'Bob');
      const match = await pair(ann, bob, { game });
      const { stream } = await follow(ann, match);
      await boss.act(match, 'cancel');
      await stream.ended;
      expect(stream.events.at(-1).data).toEqual({ reason: 'called-off' });
      expect([match.rated, await bob.read(match)]).toMatchObject([
        true,
        {
          status: 'cancelled',
          result: null,
          rated: false,
          state: expect.any(Object),
          options: match.options,
        },
      ]);
      expect(verdict(await boss.post(`/v1/matches/${match.id}/cancel`))).toBe('409 match-over');

      const file = await bob.ok('GET', `/v1/matches/${match.id}/export`);
      expect([file.formatVersion, verify(file)]).toMatchObject([
        3,
        { status: 'holds', result: null },
      ]);
      expect(verify({ ...file, formatVersion: 1 }).status).toBe('broken');
    },
  );

  /** Gives a request's answer to come, once the server holds it. */
  async function held(caller, path) {
    const open = async () =>
      Number(/^gemfall_open_streams (\d+)/m.exec((await operator(other).get('/metrics')).text)[1]);
    const before = await open();
    const answer = caller.get(path);
    await until(async () => (await open()) > before);
    return async () => verdict(await answer);
  }

  it('refuses a held read of a seek as it would a new one', async () => {
    const endings = [];
    for (const [index, player] of (await players('Ann', 'Bob')).entries()) {
      const terms = { game: 'rpsls', turnSeconds: 100 + index };
      const { id } = await player.ok('POST', '/v1/seeks', terms);
      const ending = await held(player, `/v1/seeks/${id}?wait=30`);
      if (index === 0) await change(player, { suspended: true });
      else await boss.ok('DELETE', `/v1/players/${player.id}`);
      endings.push(await ending());
    }
    expect(endings).toEqual(['403 suspended', '401 unauthenticated']);
  });

  it("refuses a held read of a match's ratings as it would a new one", async () => {
    const [ann, bob, eve] = await players('Ann', 'Bob', 'Eve');
    // While this is held, no match is counted.
    const blocker = new pg.Client(settings.DATABASE_URL);
    await blocker.connect();
    try {
      await blocker.query('BEGIN; LOCK rating_changes IN SHARE MODE');
      const match = await beat(ann, bob, PUBLIC);
      const path = `/v1/matches/${match.id}/ratings?wait=5`;
      const [seat, spectator] = [await held(ann, path), await held(eve, path)];
      await Promise.all([hide(match), change(ann, { suspended: true })]);
      expect([await seat(), await spectator()]).toEqual(['403 suspended', '404 not-found']);
    } finally {
      await blocker.end();
    }
  });

  it('calls off a match that is waiting', async () => {
    const [ann] = await players('Ann');
    const match = await boss.act(await ann.create({ opponent: { type: 'open' } }), 'cancel');
    expect(verify(await ann.ok('GET', `/v1/matches/${match.id}/export`)).status).toBe('holds');
  });
});
