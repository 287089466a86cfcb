import { anonymous, serve, signUp, sql, until } from './support/index.js';
import { postgresPrograms, startPostgres } from './support/postgres.mjs';

(postgresPrograms() ? describe : describe.skip)('while a synchronous standby is away', () => {
  let postgres;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  async function nameStandby(name) {
    await sql(postgres.url, `ALTER SYSTEM SET synchronous_standby_names = '${name}'`);
    await sql(postgres.url, 'SELECT pg_reload_conf()');
  }
  const waiting = async () =>
    (await sql(postgres.url, "SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'")).length;

  it('commits do not use up the connections, and the server is not ready', async () => {
    const server = await serve({ DATABASE_URL: postgres.url, GEMFALL_RATE_LIMIT: '0' });
    const player = await signUp(server);
    const signingUp = async () =>
      (await anonymous(server).post('/v1/players', { name: 'A' })).status;
    await nameStandby('absent');
    await until(async () => (await signingUp()) === 503);

    // Each of these has a commit of its own, and so would leave a process behind.
    for (let wave = 0; wave < 3; wave++) {
      const statuses = await Promise.all(Array.from({ length: 10 }, signingUp));
      expect(statuses).toEqual(Array(10).fill(503));
    }
    expect(await waiting()).toBeLessThanOrEqual(20);
    expect((await anonymous(server).get('/health/ready')).status).toBe(503);

    await nameStandby('');
    await until(async () => (await signingUp()) === 201);
    expect((await player.create()).status).toBe('playing');
  });
});
