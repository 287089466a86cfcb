// No event is missed, doubled or out of order, whatever happens to commits and servers.
import pg from 'pg';
import { expectWholeFeed, readFeed } from './support/feed.js';
import {
  describeOnPostgres,
  emptyDatabase,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';
import { Traffic } from './support/load/traffic.mjs';

describeOnPostgres('the feed of two servers', () => {
  let env, servers, host, guest, after;
  const query = (text) => sql(env.DATABASE_URL, text);
  beforeAll(async () => {
    env = { ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '0' };
    servers = await Promise.all([serve(env), serve(env)]);
    await query(`
      CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        PERFORM set_config('lock_timeout', '0', true), pg_advisory_xact_lock(1);
        RETURN NULL;
      END $$`);
  });
  beforeEach(async () => {
    [host, guest] = [await signUp(servers[0]), await signUp(servers[1])];
    ({ next: after } = await host.ok('GET', '/v1/feed?after=now'));
  });

  /** Holds up, just before its commit, a statement that inserts such a row. */
  async function stallInsert(table, condition) {
    const holder = new pg.Client(env.DATABASE_URL);
    await holder.connect();
    await holder.query('SELECT pg_advisory_lock(1)');
    await query(`CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON ${table} INITIALLY DEFERRED
      FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION stall()`);
    const waiting =
      "SELECT pid FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()";
    return {
      reached: () => until(async () => (await query(waiting))[0]),
      async release() {
        await holder.end();
        await query(`DROP TRIGGER stall ON ${table}`);
      },
    };
  }

  it('gives a reader who changes server at every page each event once, while both take moves', async () => {
    let draws = 0;
    const traffic = new Traffic(
      servers.map(({ url }) => url),
      (bound) => (draws += 7) % bound,
    );
    for (let table = 0; table < 6; table++) traffic.addTable('gwent', [host, guest]);
    const readers = servers.map(operator);
    const seen = [];
    let cursor = after;
    for (let turn = 0; traffic.answeredMoves < 200; turn++) {
      const page = await readers[turn % 2].ok('GET', `/v1/feed?after=${cursor}&limit=7&wait=1`);
      seen.push(...page.items);
      cursor = page.next;
    }
    await traffic.finish();

    const { events } = await expectWholeFeed(readers, traffic.matches, { after });
    seen.push(...(await readFeed(readers, { after: cursor })).events);
    expect(seen.map(({ hash }) => hash)).toEqual(events.map(({ hash }) => hash));
    await expectWholeFeed([guest, guest.at(servers[0])], traffic.matches);
  });

  it('puts a step that commits late after those that overtook it', async () => {
    const [slow, quick] = [await pair(host, guest), await pair(host, guest)];
    const { next } = await expectWholeFeed(host, [slow, quick]);
    const stall = await stallInsert('events', `NEW.match_id = '${slow.id}'`);
    const late = host.post(`/v1/matches/${slow.id}/resign`);
    await stall.reached();
    await guest.act(quick, 'resign');
    const read = (cursor) => guest.ok('GET', `/v1/feed?after=${cursor}&wait=30&types=MatchEnded`);
    const first = await read(next);
    await stall.release();
    await late;

    const second = await read(first.next);
    expect([first, second].map(({ items }) => items.map(({ matchId }) => matchId))).toEqual([
      [quick.id],
      [slow.id],
    ]);
  });

  it('numbers a batch once when its sequencer dies before the commit', async () => {
    const stall = await stallInsert('feed', 'true');
    const match = await pair(host, guest);
    const { pid } = await stall.reached();
    await Promise.all(servers.map((server) => server.kill()));
    await query(`SELECT pg_terminate_backend(${pid})`);
    await stall.release();

    servers = [await serve(env)];
    await expectWholeFeed(operator(servers[0]), [match], { after });
    expect(await query('SELECT FROM feed HAVING count(*) = max(position)')).toHaveLength(1);
  });
});
