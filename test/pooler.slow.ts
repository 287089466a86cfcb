import { describeOnPostgres, emptyDatabase, gemfall, sql } from './support/index.js';
import { playOn, refused } from './support/opening.js';
import { behindPgBouncer, PGBOUNCER } from './support/pgbouncer.mjs';

(PGBOUNCER ? describeOnPostgres : describe.skip)('behind PgBouncer', () => {
  const pooled = async (...settings) =>
    behindPgBouncer((await emptyDatabase()).DATABASE_URL, settings);
  const start = (DATABASE_URL) => gemfall(['serve'], { env: { DATABASE_URL, PORT: '0' } });

  it('a match is played in session mode', async () => {
    const server = await playOn(`${await pooled('pool_mode = session')}?schema=club`);
    expect(server.stderr).not.toMatch(/"warn"(?!.*fsync off)/);
  });

  it.concurrent.each([
    ['idle', ['pool_mode = transaction']],
    ['of one connection', ['pool_mode = transaction', 'default_pool_size = 1']],
    ['that rotates', ['pool_mode = transaction', 'server_round_robin = 1'], 3],
    ['of statements', ['pool_mode = statement']],
  ])('a server refuses a shared pool (%s), and changes nothing', async (...[, settings, used]) => {
    const url = await pooled(...settings);
    await Promise.all(Array.from({ length: used ?? 0 }, () => sql(url, 'SELECT pg_sleep(0.2)')));
    expect(await start(url)).toMatchObject(
      refused(/DATABASE_URL: .*transaction or statement mode.*pool_mode=session/),
    );
    expect(await sql(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
    expect(
      await sql(url, "SELECT name FROM pg_settings WHERE source = 'session'"),
    ).not.toContainEqual({ name: 'jit' });
  });

  it.concurrent('a server says so if a pool of sessions is full', async () => {
    const url = await pooled('pool_mode = session', 'default_pool_size = 1');
    expect(await start(url)).toMatchObject(refused(/no second connection.*pool_size/));
  });
});
