// A bank runs while its player could move, and not while they could not.
import pg from 'pg';
import { verify } from '#games';
import party from './support/games/party.mjs';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  pair,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';

const GEMFALL_GAMES = 'test/support/games/party.mjs';
const PICK = { type: 'pick', number: 1 };
/** The time between heartbeats, which an outage may be taken to be longer by, and some slack. */
const HEARTBEAT_MS = 2000;

const passes = (ms, from = Date.now()) => until(() => Date.now() > from + ms);

describeOnPostgres('a time bank', () => {
  let env, server, host, guest;
  async function start(settings) {
    server = await serve({ ...env, ...settings });
    [host, guest] = [
      host?.at(server) ?? (await signUp(server)),
      guest?.at(server) ?? (await signUp(server)),
    ];
  }
  beforeAll(async () => {
    env = { ...(await emptyDatabase()), GEMFALL_GAMES };
    await start();
  });
  const begin = (bankSeconds) => pair(host, guest, { game: 'party', clock: { bankSeconds } });

  /** What the first seat has spent once it has moved, and the time that was logged as given back. */
  async function afterMove(match) {
    const { banks } = await host.move(match, PICK);
    const given = (await host.events(match)).filter(({ type }) => type === 'TimeGivenBack');
    await guest.act(match, 'resign');
    const file = await host.ok('GET', `/v1/matches/${match.id}/export`);
    expect(verify(file, { games: [party] }).status).toBe('holds');
    return {
      spent: match.banks[0] - banks[0],
      given: given.reduce((sum, { data }) => sum + data.milliseconds, 0),
    };
  }

  it('runs out, and no sooner than it should', async () => {
    const match = await begin(2);
    const end = await guest.read(match, '?wait=30');
    expect(end).toMatchObject({
      left: [0],
      banks: [0, 2000],
      result: { winner: 1, reason: 'timeout' },
    });
    expect((await guest.events(match)).at(-1).at >= match.deadline).toBe(true);
  });

  it('gets back the time that the server was dead, and not the time spent thinking before', async () => {
    const [moved, idle] = [await begin(600), await begin(600)];
    await passes(HEARTBEAT_MS + 1000);
    await server.kill('SIGKILL');
    const died = Date.now();
    await passes(2000);
    const restarted = Date.now();
    await start();
    const { spent, given } = await afterMove(moved);
    expect(given).toBeGreaterThanOrEqual(restarted - died);
    expect(spent).toBeGreaterThan(1000);

    // Nobody has acted in this one, and its players still see their true deadline.
    const deadline = Date.parse(idle.deadline) + restarted - died;
    await until(async () => Date.parse((await guest.read(idle)).deadline) >= deadline);
  });

  it('gets back the time that the log was locked, although that was longer than the bank', async () => {
    const match = await begin(4);
    const lock = new pg.Client(env.DATABASE_URL);
    await lock.connect();
    await lock.query('BEGIN; LOCK TABLE events IN SHARE MODE');
    await passes(4500);
    await lock.end();
    const { spent, given } = await afterMove(match);
    expect(given).toBeGreaterThanOrEqual(4000);
    expect(spent).toBeLessThan(4000);
  });

  it('gets back the time between moves that failed, although all else worked', async () => {
    const match = await begin(600);
    await sql(
      env.DATABASE_URL,
      `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
       AS 'BEGIN RAISE ''no'' USING ERRCODE = ''disk_full''; END';
       CREATE TRIGGER fail BEFORE INSERT ON events FOR EACH ROW
       WHEN (NEW.type = 'MoveMade') EXECUTE FUNCTION fail()`,
    );
    const move = () => host.post(`/v1/matches/${match.id}/moves`, PICK);
    expect((await move()).status).toBe(503);
    await passes(3000);
    expect((await move()).status).toBe(503);
    await sql(env.DATABASE_URL, 'DROP TRIGGER fail ON events');
    expect((await afterMove(match)).given).toBeGreaterThanOrEqual(3000);
  });

  it('gets back the time that the server ran without its game', async () => {
    const match = await begin(600);
    await server.kill('SIGTERM');
    const stopped = Date.now();
    await start({ GEMFALL_GAMES: '' });
    await passes(HEARTBEAT_MS + 1000);
    await server.kill('SIGTERM');
    const restarted = Date.now();
    await start();
    await passes(1500);
    const { spent, given } = await afterMove(match);
    expect(given).toBeGreaterThanOrEqual(restarted - stopped);
    expect(spent).toBeGreaterThan(500);
  });

  it('leaves rows that equal the log', async () => {
    expect(await gemfall(['rebuild', '--check'], { env })).toMatchObject({ code: 0 });
  });
});
