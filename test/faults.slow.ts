// Plays matches on two servers while things break. FAULTS says how many; ten is each kind, busy and idle.
import { verify } from '#games';
import { below, chanceFrom } from '#match';
import { anonymous, gemfall, operator, serve, signUp, sql, until } from './support/index.js';
import { freePort, postgresPrograms, startPostgres } from './support/postgres.mjs';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import { Traffic } from './support/traffic.mjs';

const FAULTS = Number(process.env.FAULTS ?? 10);
/** The server's two seconds of patience, and one for a machine that is running everything at once. */
const PROMPT_MS = 3000;

const random = chanceFrom('faults')('choices');
const servers = [];
const probes = [];
let postgres, settings, traffic, receiver, prober, logs;

const start = async (index) => {
  const PORT = servers[index] ? new URL(servers[index].url).port : `${await freePort()}`;
  servers[index] = await serve({ ...settings, PORT });
};

/** Asks each server for a read, a command and its health while the database is away. */
async function probe() {
  const requests = servers.flatMap((server) => [
    () => prober.at(server).get('/v1/matches'),
    () => prober.at(server).post('/v1/matches/00000000-0000-4000-8000-000000000000/resign'),
    () => anonymous(server).get('/health/ready'),
  ]);
  const sent = performance.now();
  const timed = async (request) => ({
    status: (await request()).status,
    ms: performance.now() - sent,
  });
  probes.push(...(await Promise.all(requests.map(timed))));
}

const KINDS = {
  async 'kill a server'() {
    const index = below(random, 2);
    await servers[index].kill('SIGKILL');
    await start(index);
  },
  async 'crash PostgreSQL'() {
    await postgres.crash();
    await probe().finally(postgres.start);
  },
  async 'freeze PostgreSQL'() {
    await postgres.freeze();
    await probe().finally(postgres.thaw);
  },
  async 'cut the notification connections'() {
    const listeners = "FROM pg_stat_activity WHERE application_name = 'gemfall-listener'";
    await until(async () => (await sql(postgres.url, `SELECT ${listeners}`)).length === 2);
    await sql(postgres.url, `SELECT pg_terminate_backend(pid) ${listeners}`);
  },
  async 'restart the servers one by one'() {
    for (const index of [0, 1]) {
      expect((await servers[index].kill('SIGTERM')).code).toBe(0);
      await start(index);
    }
  },
};

async function playsOn() {
  const enough = traffic.answeredMoves + 30;
  traffic.paused = false;
  await until(() => traffic.answeredMoves >= enough);
}

(postgresPrograms() ? describe : describe.skip)(`through ${FAULTS} faults`, () => {
  beforeAll(async () => {
    postgres = await startPostgres({ fsync: true });
    settings = {
      DATABASE_URL: postgres.url,
      GEMFALL_RATE_LIMIT: '0',
      ...TO_LOOPBACK,
      GEMFALL_WEBHOOK_RETRY_SECONDS: '1,1,1,1,1',
    };
    await Promise.all([start(0), start(1)]);
    receiver = await startReceiver();
    await operator(servers[0]).ok('POST', '/v1/webhooks', { url: receiver.url });
    prober = await signUp(servers[0]);
    traffic = new Traffic(
      servers.map(({ url }) => url),
      (bound) => below(random, bound),
    );
    for (const game of ['gwent', 'rpsls']) {
      for (const people of [1, 2, 2]) {
        traffic.addTable(
          game,
          await Promise.all(Array.from({ length: people }, () => signUp(servers[0]))),
        );
      }
    }
  });

  afterAll(async () => {
    stopReceivers();
    await postgres.stop();
  });

  const kinds = Object.keys(KINDS);
  it.each(
    Array.from({ length: FAULTS }, (_, index) => [
      kinds[index % kinds.length],
      index % 2 ? 'idle' : 'busy',
    ]),
  )('play resumes by itself: %s while %s', async (kind, load) => {
    await playsOn();
    traffic.paused = load === 'idle';
    if (traffic.paused) await until(() => traffic.underWay === 0);
    const earlier = traffic.failures.length;
    await KINDS[kind]();
    await playsOn();
    const dropped = traffic.failures
      .slice(earlier)
      .filter(({ status }) => status === 'unreachable');
    if (!kind.includes('server')) expect(dropped).toEqual([]);
    expect(servers.map(({ code }) => code)).toEqual([undefined, undefined]);
  });

  it('every match has ended and verifies, and none was created twice', async () => {
    await traffic.finish();
    logs = new Map();
    for (const { id } of traffic.matches) {
      const exported = await operator(servers[0]).ok('GET', `/v1/matches/${id}/export`);
      expect(verify(exported).status).toBe('holds');
      expect(exported.events.at(-1).data.reason).toBe('played');
      logs.set(id, exported.events);
    }
    expect(await sql(postgres.url, 'SELECT FROM matches')).toHaveLength(logs.size);
  }, 300_000);

  it('every answered move is in the log exactly once', () => {
    for (const { id, moves } of traffic.matches) {
      const made = logs
        .get(id)
        .filter(({ type, data }) => /Played|Thrown|Passed/.test(type) && !data.automatic);
      const madeBy = (seat) =>
        made
          .filter(({ data }) => data.seat === seat)
          .map(({ data }) => data.card?.id ?? data.shape ?? 'pass');
      expect(moves.map((_, seat) => madeBy(seat))).toEqual(moves);
    }
  });

  it('no stream had a gap or a repeat', () => {
    for (const { id, streamed } of traffic.matches) {
      expect(streamed).toEqual(logs.get(id).map(({ version }) => version));
    }
  });

  it('the projections equal the log', async () => {
    expect(await gemfall(['rebuild', '--check'], { env: settings })).toMatchObject({ code: 0 });
  });

  it('every webhook has arrived', async () => {
    const pending = "SELECT FROM webhook_deliveries WHERE status = 'pending' LIMIT 1";
    await until(async () => (await sql(postgres.url, pending)).length === 0, 240_000);
    const arrived = new Set(receiver.requests.map(({ body }) => body.data.hash));
    expect([...logs.values()].flat().filter(({ hash }) => !arrived.has(hash))).toEqual([]);
  }, 300_000);

  it('each refusal was a prompt 503', () => {
    const refusals = [...probes, ...traffic.failures].filter(
      ({ status }) => status !== 'unreachable',
    );
    const slowest = Math.round(Math.max(...refusals.map(({ ms }) => ms)));
    console.info({
      matches: logs.size,
      moves: traffic.answeredMoves,
      refusals: refusals.length,
      slowest,
    });
    expect([...new Set(refusals.map(({ status }) => status))]).toEqual([503]);
    expect(slowest).toBeLessThan(PROMPT_MS);
  });
});
