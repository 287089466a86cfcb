import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { setUpSession } from '../libs/database/src/session.js';
import { describeOnPostgres, emptyDatabase, gemfall, sql } from './support/index.js';
import { open, opened, playOn, refused } from './support/opening.js';

describeOnPostgres('a database as an operator has it', () => {
  const cluster = process.env.TEST_POSTGRES_URL;
  const newName = () => `n${randomUUID().replaceAll('-', '')}`;

  async function encodedAs(encoding) {
    const name = newName();
    await sql(
      cluster,
      `CREATE DATABASE ${name} ENCODING ${encoding} LOCALE 'C' TEMPLATE template0`,
    );
    return { name, url: new URL(name, cluster).href };
  }

  it('plays in SQL_ASCII, whatever the settings of the database and the URL', async () => {
    const { name, url } = await encodedAs('SQL_ASCII');
    await sql(url, 'CREATE SCHEMA "Odd one"');
    for (const setting of [
      'search_path = "Odd one", public',
      "DateStyle = 'SQL, DMY'",
      'IntervalStyle = sql_standard',
      'client_encoding = LATIN1',
      'default_transaction_isolation = serializable',
      'standard_conforming_strings = off',
      'array_nulls = off',
      'synchronous_commit = off',
    ])
      await sql(url, `ALTER DATABASE ${name} SET ${setting}`);
    const odd = `${url}?options=-c%20DateStyle%3DGerman`;
    expect(await open(odd)).toMatchObject(opened);
    await sql(url, `ALTER TABLE events ADD CHECK (current_setting('synchronous_commit') = 'on')`);
    const { stderr } = await playOn(odd);
    const [{ fsync }] = await sql(url, 'SHOW fsync');
    expect(stderr.match(/"warn".*fsync off/g) ?? []).toHaveLength(fsync === 'off' ? 1 : 0);
    expect(await sql(url, 'SELECT FROM "Odd one".players')).toHaveLength(1);
  });

  it.each([
    ['off', 'on'],
    ['false', 'on'],
    ['local', 'on'],
    ['remote_write', 'remote_write'],
    ['remote_apply', 'remote_apply'],
  ])('commits with synchronous_commit=%s as with %s', async (given, used) => {
    const client = new pg.Client(`${cluster}?options=-c synchronous_commit=${given}`);
    await client.connect();
    await setUpSession(client, {});
    const { rows } = await client.query(
      "SELECT setting, source FROM pg_settings WHERE name = 'synchronous_commit'",
    );
    await client.end();
    // No reload of the server's configuration changes what a session has set.
    expect(rows).toEqual([{ setting: used, source: 'session' }]);
  });

  it('is refused in LATIN1, and left untouched', async () => {
    const { url } = await encodedAs('LATIN1');
    expect(await open(url)).toMatchObject(refused(/encoding is LATIN1.*UTF8/));
    expect(await sql(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });

  it('is refused when it is read-only', async () => {
    const { DATABASE_URL: url } = await emptyDatabase();
    expect(await open(`${url}?options=-c default_transaction_read_only=on`)).toMatchObject(
      refused(/it is read-only/),
    );
  });

  it('serves a role with only data rights, and tells it what it lacks until then', async () => {
    const { DATABASE_URL: owner } = await emptyDatabase();
    const role = newName();
    await sql(owner, `CREATE ROLE ${role} LOGIN PASSWORD 'pw'`);
    const limited = Object.assign(new URL(owner), { username: role, password: 'pw' }).href;
    expect(await open(limited)).toMatchObject(refused(/lacks migrations \(0001.*rebuild --check/));

    expect(await open(owner)).toMatchObject(opened);
    for (const lacking of [/SELECT ON public._prisma_migrations/, /INSERT ON public.events/]) {
      const answer = await open(limited);
      expect(answer).toMatchObject(refused(lacking));
      await sql(owner, /GRANT.*/.exec(answer.stderr)[0]);
    }
    await playOn(limited);
    const rotated = await gemfall(['rotate-key'], { env: { DATABASE_URL: limited } });
    expect(rotated).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Retired /) });
  });
});
