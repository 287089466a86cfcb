// Whatever keeps a server from taking moves, nobody loses on time for it.
import pg from 'pg';
import {
  describeOnPostgres,
  emptyDatabase,
  pair,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';
import { socketOf } from './support/socket.mjs';

const ROCK = { type: 'throw', shape: 'rock' };
const TURN_SECONDS = 3;

describeOnPostgres('a clock', () => {
  let env, host, guest;
  beforeAll(async () => {
    env = await emptyDatabase();
    // The second server is sent no request, and sweeps all the same.
    const [server] = [await serve({ ...env, PGAPPNAME: 'asked' }), await serve(env)];
    [host, guest] = [await signUp(server), await signUp(server)];
  });
  const start = () => pair(host, guest, { game: 'rpsls', turnSeconds: TURN_SECONDS });
  const past = (time, ms) => Date.now() > new Date(time).getTime() + ms;

  /** Lets both servers sweep several times, and then expects the move to count. */
  async function expectTimeToMove(match) {
    const back = Date.now();
    await until(() => past(back, 1000));
    expect((await host.move(match, ROCK)).status).toBe('playing');
  }

  it.each([
    ['events', 'SHARE'],
    ['idempotency_keys', 'SHARE'],
    ['webhook_deliveries', 'SHARE'],
    ['players', 'ACCESS EXCLUSIVE'],
    ['hidden_matches', 'ACCESS EXCLUSIVE'],
  ])(
    'starts again after %s has been locked, for a player who did not try meanwhile',
    async (table, mode) => {
      const match = await start();
      const lock = new pg.Client(env.DATABASE_URL);
      await lock.connect();
      await lock.query(`BEGIN; LOCK TABLE ${table} IN ${mode} MODE`);
      await until(() => past(match.deadline, -200));
      await lock.end();
      await expectTimeToMove(match);
    },
  );

  /** Makes the database fail every throw in this way, and gives the function that mends it. */
  async function failThrows(errcode) {
    await sql(
      env.DATABASE_URL,
      `CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
       AS 'BEGIN RAISE ''no'' USING ERRCODE = ''${errcode}''; END';
       CREATE TRIGGER fail BEFORE INSERT ON events FOR EACH ROW
       WHEN (NEW.type = 'ShapeThrown') EXECUTE FUNCTION fail()`,
    );
    return () => sql(env.DATABASE_URL, 'DROP TRIGGER fail ON events');
  }

  it.each([
    ['disk_full', 503],
    ['data_corrupted', 500],
  ])('does not run out in any match, on any server, while moves meet %s', async (cause, status) => {
    const [tried, untried] = [await start(), await start()];
    const mend = await failThrows(cause);
    await until(async () => {
      expect((await host.post(`/v1/matches/${tried.id}/moves`, ROCK)).status).toBe(status);
      return past(untried.deadline, 1500);
    });
    expect((await host.get('/health/ready')).status).toBe(503);
    await mend();
    await expectTimeToMove(untried);
    expect((await host.read(untried, '?wait=30')).result).toEqual({
      winner: 0,
      reason: 'timeout',
      ranks: [1, 2],
    });
    expect((await host.get('/health/ready')).status).toBe(200);
  });

  it("does not run out while a socket's watches fail, though moves would work", async () => {
    const match = await start();
    const socket = await socketOf(guest);
    await sql(env.DATABASE_URL, 'ALTER TABLE feed_readers RENAME arrives TO renamed');
    await until(async () => {
      expect(await socket.ask({ type: 'watch', scope: 'mine' })).toMatchObject({ type: 'problem' });
      return past(match.deadline, 500);
    });
    await sql(env.DATABASE_URL, 'ALTER TABLE feed_readers RENAME renamed TO arrives');
    socket.ws.close();
    await expectTimeToMove(match);
  });

  it('does not run out on a server that works, while another can make no connection', async () => {
    const name = new URL(env.DATABASE_URL).pathname.slice(1);
    const cluster = (text) => sql(process.env.TEST_POSTGRES_URL, text);
    const match = await start();
    await cluster(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await cluster(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = '${name}' AND application_name = 'asked'`);
    await until(async () => {
      expect((await host.get(`/v1/matches/${match.id}`)).status).toBe(503);
      return past(match.deadline, 1000);
    });
    await cluster(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await expectTimeToMove(match);
  });

  it("serves others while a burst of one player's entries waits for its turn", async () => {
    const turn = new pg.Client(env.DATABASE_URL);
    await turn.connect();
    await turn.query('SELECT pg_advisory_lock(hashtext($1))', [host.id]);
    const burst = Array.from({ length: 30 }, () => host.post('/v1/matches', { game: 'rpsls' }));
    const waiting = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event = 'advisory'`;
    await until(async () => (await turn.query(waiting)).rowCount);
    await guest.create({ game: 'rpsls' });
    expect((await turn.query(waiting)).rowCount).toBeLessThan(2);
    await turn.end();
    await Promise.all(burst);
  });

  it("runs out although a crowd of the player's own requests is refused", async () => {
    const match = await start();
    // This holds the player's turn to enter matches, as their own earlier requests would.
    const crowd = new pg.Client(env.DATABASE_URL);
    await crowd.connect();
    await crowd.query('SELECT pg_advisory_lock(hashtext($1))', [host.id]);
    const { result } = await until(async () => {
      expect((await host.post('/v1/matches', { game: 'rpsls' })).status).toBe(503);
      const now = await host.read(match);
      return now.result && now;
    });
    await crowd.end();
    expect(result).toEqual({ winner: null, reason: 'timeout', ranks: [1, 1] });
  });
});
