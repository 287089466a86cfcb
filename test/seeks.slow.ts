import { GemfallClient } from '#client';
import {
  copyRows,
  describeOnPostgres,
  emptyDatabase,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';

describeOnPostgres('seeks and waits on two servers', () => {
  let settings, servers, ann, bob;
  let turnSeconds = 100;
  beforeAll(async () => {
    settings = { ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '100000' };
    servers = await Promise.all([serve(settings), serve(settings)]);
  });
  beforeEach(async () => {
    turnSeconds++;
    [ann, bob] = await Promise.all(servers.map((server) => signUp(server)));
  });
  const query = (text, ...values) => sql(settings.DATABASE_URL, text, values);
  const seek = (player) => player.ok('POST', '/v1/seeks', { game: 'rpsls', turnSeconds });
  const read = (player, { id }, wait = 0) => player.ok('GET', `/v1/seeks/${id}?wait=${wait}`);
  async function crowd(count) {
    const players = [];
    while (players.length < count)
      players.push(...(await Promise.all(servers.map((one) => signUp(one)))));
    return players;
  }
  const matchesOf = async (player) => (await player.ok('GET', '/v1/matches')).items;
  const age = ({ id }, column, seconds) =>
    query(`UPDATE seeks SET ${column} = now() - $2 * interval '1 s' WHERE id = $1`, id, seconds);

  it('gives each of 200 who seek at once exactly one match, against another', async () => {
    const players = await crowd(200);
    const ends = await Promise.all(players.map(async (one) => read(one, await seek(one), 30)));
    const lists = await Promise.all(players.map(matchesOf));
    expect(lists.map((list) => list.map(({ id }) => id))).toEqual(ends.map((one) => [one.matchId]));
    expect(lists.filter(([{ seats }]) => seats[0].id === seats[1].id)).toEqual([]);
    expect(new Set(ends.map(({ matchId }) => matchId)).size).toBe(100);
  });

  it('gives no match to a seek whose withdrawal succeeded, however close the race', async () => {
    const players = await crowd(60);
    const answers = await Promise.all(
      players.map(async (player, n) => {
        const { id } = await seek(player);
        return player.at(servers[(n + 1) % 2]).send('DELETE', `/v1/seeks/${id}`);
      }),
    );
    const lists = await Promise.all(players.map(matchesOf));
    expect(answers.map(({ status }) => status)).toEqual(
      lists.map(({ length }) => [204, 409][length]),
    );
  });

  it('leaves one seek waiting of many that a player sends at once', async () => {
    await Promise.all(Array.from({ length: 10 }, (_, n) => seek(ann.at(servers[n % 2]))));
    const left = await query("SELECT FROM seeks WHERE owner = $1 AND status = 'waiting'", ann.id);
    expect([left.length, await matchesOf(ann)]).toEqual([1, []]);
  });

  it('expires a seek that nobody has read for two minutes, and no sooner', async () => {
    const old = await seek(ann);
    await age(old, 'read_at', 110);
    expect((await read(ann, old)).status).toBe('waiting');
    await age(old, 'read_at', 121);
    expect((await seek(bob)).status).toBe('waiting');
    expect((await read(ann, old)).status).toBe('expired');
  });

  it('passes over a seek that was last read 6 s ago, and pairs it as it is read again', async () => {
    const stale = await seek(ann);
    await age(stale, 'read_at', 6);
    const fresh = await seek(bob);
    expect([fresh.status, await matchesOf(ann)]).toEqual(['waiting', []]);
    expect((await read(ann, stale)).status).toBe('paired');
  });

  it('counts a held read as waiting, until its connection closes', async () => {
    const held = await seek(ann);
    const isFresh = async () => {
      const fresh = "SELECT FROM seeks WHERE id = $1 AND read_at > now() - interval '5 s'";
      return (await query(fresh, held.id)).length > 0;
    };
    const hangUp = new AbortController();
    const { seeks } = new GemfallClient({ server: servers[0].url, token: ann.token });
    const reading = seeks.read(held.id, { wait: 30, signal: hangUp.signal }).catch(() => null);
    // The first may be undone by the read's start, and the second only by its being held.
    for (let times = 0; times < 2; times++) {
      await age(held, 'read_at', 15);
      await until(isFresh, 4000);
    }
    hangUp.abort();
    await reading;
    await until(async () => !(await isFresh()), 2000);
    expect((await seek(bob)).status).toBe('waiting');
  });

  it('pairs distant ratings only after a wait', async () => {
    await query(
      `INSERT INTO ratings (player_id, game, rating, deviation, volatility, standing, matches, played_at)
       VALUES ($1, 'rpsls', 3500, 50, 0.06, 3400, 30, now())`,
      ann.id,
    );
    const strong = await seek(ann);
    expect((await seek(bob)).status).toBe('waiting');
    await age(strong, 'created_at', 72);
    expect((await read(ann, strong, 30)).status).toBe('paired');
  });

  it('does not pair a player who has reached the limit on matches meanwhile', async () => {
    const full = await seek(ann);
    const { id } = await ann.create({ opponent: { type: 'open' } });
    await copyRows(settings.DATABASE_URL, { id }, 999);
    expect((await seek(bob)).status).toBe('waiting');
    expect((await read(ann, full, 30)).status).toBe('expired');
    expect((await ann.post('/v1/seeks', { game: 'rpsls' })).status).toBe(429);
  });

  it('does not pair a suspended player', async () => {
    await seek(ann);
    await operator(servers[1]).ok('PATCH', `/v1/players/${ann.id}`, { suspended: true });
    expect((await seek(bob)).status).toBe('waiting');
  });

  it('leaves no seek of an erased player', async () => {
    await Promise.all([seek(ann), seek(ann)]);
    await ann.ok('DELETE', '/v1/me');
    expect((await seek(bob)).status).toBe('waiting');
    expect(await query('SELECT FROM seeks WHERE owner = $1', ann.id)).toEqual([]);
  });

  /** A wait reads again by itself after 5 s, so only a wake-up can end it before this aborts it. */
  async function wokenBy(act, waitFor) {
    const open = async () =>
      Number(
        /^gemfall_open_streams (\d+)/m.exec((await operator(servers[0]).get('/metrics')).text)[1],
      );
    await until(async () => (await open()) === 0);
    const client = new GemfallClient({ server: servers[0].url, token: ann.token });
    const answer = waitFor(client, { wait: 30, signal: AbortSignal.timeout(4900) });
    await until(open);
    await act();
    return answer;
  }

  it('wakes the reader of a seek that the other server pairs or withdraws', async () => {
    const [gone, reading] = [await seek(ann), (id) => (client, how) => client.seeks.read(id, how)];
    const withdraw = () => ann.at(servers[1]).ok('DELETE', `/v1/seeks/${gone.id}`);
    expect((await wokenBy(withdraw, reading(gone.id))).status).toBe('withdrawn');
    const { id } = await seek(ann);
    expect((await wokenBy(() => seek(bob), reading(id))).status).toBe('paired');
  });

  it.each([0, 1])('wakes the list of my turns for a move on server %i', async (at) => {
    const match = await pair(ann, bob, { options: { starter: 1 } });
    const { items } = await wokenBy(
      () => bob.at(servers[at]).move(match, match.legalMoves[0]),
      (client, how) => client.list({ toMove: 'me', ...how }),
    );
    expect(items.map(({ id }) => id)).toEqual([match.id]);
  });
});
