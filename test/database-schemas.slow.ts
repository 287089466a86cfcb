import { readFileSync } from 'node:fs';
import { describeOnPostgres, emptyDatabase, gemfall, serve, signUp, sql } from './support/index.js';
import { open, opened, playOn, refused } from './support/opening.js';

describeOnPostgres('the schema', () => {
  let url;
  beforeEach(async () => ({ DATABASE_URL: url } = await emptyDatabase()));

  const restoreRelease = (schema) =>
    sql(
      url,
      `CREATE SCHEMA IF NOT EXISTS ${schema};` +
        readFileSync('test/golden/format-1/database.sql', 'utf8').replaceAll(
          'public.',
          `${schema}.`,
        ),
    );
  const homes = async () =>
    (await sql(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'events' ORDER BY 1")).map(
      ({ schemaname }) => schemaname,
    );
  const withLogs = (count) => ({ stdout: expect.stringContaining(` of ${count} log`) });

  it('keeps two Gemfalls apart, even when several servers make it at once', async () => {
    await playOn(url);
    for (const start of await Promise.all([1, 2].map(() => open(`${url}?schema=Club-B`))))
      expect(start).toMatchObject({ ...opened, ...withLogs(0) });
    await playOn(`${url}?schema=Club-B`);
    expect(await homes()).toEqual(['Club-B', 'public']);
    for (const table of [
      'public.players',
      'public.matches',
      '"Club-B".players',
      '"Club-B".matches',
    ])
      expect(await sql(url, `SELECT FROM ${table}`)).toHaveLength(1);
  });

  it('is the one where the first release put its data, until the operator parts them', async () => {
    await restoreRelease('public');
    await sql(url, 'CREATE SCHEMA club');
    for (const query of ['schema=club', 'options=-c search_path=club']) {
      const answer = await open(`${url}?${query}`);
      expect(answer).toMatchObject(withLogs(5));
      expect(answer.stderr).toMatch(/data is in the schema .*public.*not .*club/);
    }
    expect(await homes()).toEqual(['public']);

    const [part] = /COMMENT ON TABLE .*;/.exec(readFileSync('docs/deployment.md', 'utf8'));
    await sql(url, part);
    expect(await open(`${url}?schema=club`)).toMatchObject({ ...opened, ...withLogs(0) });
  });

  it('follows data that is moved as the docs say', async () => {
    await restoreRelease('public');
    await sql(url, /ALTER SCHEMA .*;/.exec(readFileSync('docs/deployment.md', 'utf8'))[0]);
    expect(await open(`${url}?schema=club`)).toMatchObject(withLogs(5));
    expect(await homes()).toEqual(['club']);
  });

  it("is the role's own where the first release put data there, and never a guess", async () => {
    const [{ role }] = await sql(url, 'SELECT current_user AS role');
    await restoreRelease(role);
    expect(await open(url)).toMatchObject(withLogs(5));
    expect(await open(`${url}?schema=club`)).toMatchObject(withLogs(5));
    await restoreRelease('public');
    expect(await open(url)).toMatchObject(refused(/each hold Gemfall's data.*\?schema=/));
    expect(await open(`${url}?schema=public`)).toMatchObject(withLogs(5));
  });

  it('stays where it is when a schema appears before it on the search path', async () => {
    await open(url);
    await sql(url, 'CREATE SCHEMA AUTHORIZATION current_user');
    expect(await open(url)).toMatchObject({ code: 0 });
    expect(await homes()).toEqual(['public']);
  });

  it('is refused where there is none, or where other tables are in the way', async () => {
    expect(await open(`${url}?options=-c search_path=gone`)).toMatchObject(refused(/search_path/));
    await sql(url, 'CREATE TABLE events ()');
    expect(await open(url)).toMatchObject(refused(/"events" already exists.*\?schema=/));
  });

  it('is where copy-database puts the embedded data', async () => {
    const { GEMFALL_DATA_DIR } = await emptyDatabase();
    const embedded = await serve({ GEMFALL_DATA_DIR });
    await (await signUp(embedded)).create();
    await embedded.kill('SIGTERM');
    const env = { GEMFALL_DATA_DIR, DATABASE_URL: `${url}?schema=club` };
    expect(await gemfall(['copy-database'], { env })).toMatchObject(opened);
    expect(await open(env.DATABASE_URL)).toMatchObject({ ...opened, ...withLogs(1) });
    expect(await homes()).toEqual(['club']);
  });
});
