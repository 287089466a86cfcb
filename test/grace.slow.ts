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

const ROCK = { type: 'throw', shape: 'rock' };
const TURN_SECONDS = 3;

describeOnPostgres('a clock', () => {
  let env, host, guest;
  beforeAll(async () => {
    env = await emptyDatabase();
    // The second server is sent no request, and sweeps all the same.
    const [server] = [await serve(env), await serve(env)];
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

  it('does not run out on any server while its own match fails, and runs out for the others', async () => {
    const [failing, abandoned] = [await start(), await start()];
    await sql(
      env.DATABASE_URL,
      `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END';
       CREATE TRIGGER fail BEFORE INSERT ON events FOR EACH ROW
       WHEN (NEW.type = 'ShapeThrown') EXECUTE FUNCTION fail()`,
    );
    await until(async () => {
      expect((await host.post(`/v1/matches/${failing.id}/moves`, ROCK)).status).toBe(500);
      return (await host.read(abandoned)).result && past(failing.deadline, 1500);
    });
    await sql(env.DATABASE_URL, 'DROP TRIGGER fail ON events');
    await expectTimeToMove(failing);
    expect((await host.read(failing, '?wait=30')).result).toEqual({ winner: 0, reason: 'timeout' });
  });
});
