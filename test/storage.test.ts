import { readdirSync, readFileSync } from 'node:fs';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';

describeOnPostgres('the database', () => {
  let settings, server, player, query;
  beforeAll(async () => {
    settings = await emptyDatabase();
    query = (text, values) => sql(settings.DATABASE_URL, text, values);
    server = await serve(settings);
    player = await signUp(server);
  });
  const create = () => player.create({ options: { starter: 0 } });

  it.each(['UPDATE events SET step = 0', 'DELETE FROM events', 'TRUNCATE events'])(
    'refuses %s',
    async (text) => {
      await expect(query(text)).rejects.toThrow('append-only');
    },
  );

  it('holds no token', async () => {
    const stored = await query('SELECT * FROM players JOIN tokens ON player_id = id');
    expect(JSON.stringify(stored)).toContain(player.id);
    expect(JSON.stringify(stored)).not.toContain(player.token);
  });

  it('has the columns and indexes that schema.prisma declares', async () => {
    const TYPES = { String: 'text', Int: 'int4', BigInt: 'int8', Float: 'float8', Boolean: 'bool' };
    const declared = { columns: [], indexes: [] };
    for (const [, body] of readFileSync('prisma/schema.prisma', 'utf8').matchAll(
      /^model \w+ \{(.*?)^\}/gms,
    )) {
      const [, table] = /@@map\("(\w+)"\)/.exec(body);
      const names = {};
      for (const [, field, type, optional, list, rest] of body.matchAll(
        /^ {2}(\w+) +(\w+)(\?)?(\[\])?(.*)$/gm,
      )) {
        if (!TYPES[type] && !rest.includes('@db.')) continue;
        names[field] = /@map\("(\w+)"\)/.exec(rest)?.[1] ?? field;
        const stored = /@db\.(\w+)/.exec(rest)?.[1].toLowerCase() ?? TYPES[type];
        declared.columns.push(
          `${table}.${names[field]} ${list ? '_' : ''}${stored} ${optional ? 'YES' : 'NO'}`,
        );
        if (/@id|@unique/.test(rest)) declared.indexes.push(`${table} (${names[field]})`);
      }
      for (const [, fields] of body.matchAll(/@@(?:id|index|unique)\(\[(.*?)\]/g)) {
        declared.indexes.push(`${table} (${fields.replace(/\w+/g, (field) => names[field])})`);
      }
    }
    const lines = async (text) =>
      (await query(text)).map(({ line }) => line.replaceAll('"', '')).sort();
    expect(
      await lines(`SELECT format('%s.%s %s %s', table_name, column_name, udt_name, is_nullable) AS line
        FROM information_schema.columns WHERE table_schema = 'public' AND table_name !~ '^_'`),
    ).toEqual(declared.columns.sort());
    expect(
      await lines(`SELECT tablename || ' ' || substring(indexdef FROM '\\(.*?\\)') AS line
        FROM pg_indexes WHERE schemaname = 'public' AND tablename !~ '^_'`),
    ).toEqual(declared.indexes.sort());
  });

  it('records each migration once, as Prisma would', async () => {
    const applied = await query('SELECT migration_name FROM _prisma_migrations ORDER BY 1');
    const folders = readdirSync('prisma/migrations').filter((name) => /^\d/.test(name));
    expect(applied.map((row) => row.migration_name)).toEqual(folders);
  });

  it('folds the log again for a row of another shape', async () => {
    const match = await create();
    await query("UPDATE matches SET projection_version = 0, state = '{}' WHERE id = $1", [
      match.id,
    ]);
    const elsewhere = player.at(await serve(settings));
    expect(await elsewhere.read(match)).toEqual(match);
    await elsewhere.server.kill();
  });

  it("is refused once a newer release has migrated it, and not for another program's migrations", async () => {
    const env = { ...(await emptyDatabase()), PORT: '0' };
    const next = String(
      readdirSync('prisma/migrations').filter((name) => /^\d/.test(name)).length + 1,
    ).padStart(4, '0');
    const record = (name) =>
      sql(
        env.DATABASE_URL,
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES (gen_random_uuid(), '', $1, now())`,
        [name],
      );
    await gemfall(['rebuild'], { env });
    for (const name of ['20300101000000_shop', '0001_blog']) await record(name);
    expect(await gemfall(['rebuild'], { env })).toMatchObject({ code: 0 });

    await record(`${next}_from_the_future`);
    for (const command of ['serve', 'rebuild']) {
      expect(await gemfall([command], { env })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(
          `a newer release of Gemfall has migrated it (${next}_from_the_future)`,
        ),
      });
    }
  });

  it("makes the computer's answer once, after a kill -9 that came before it", async () => {
    // The trigger holds the computer's append back, so the kill is sure to come between the two.
    await query(`CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(60); RETURN NEW; END';
      CREATE TRIGGER hold BEFORE INSERT ON events FOR EACH ROW WHEN (NEW.step = 3) EXECUTE FUNCTION hold()`);
    const match = await create();
    const moved = await player.move(match, match.legalMoves[0]);
    const held =
      "FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
    await until(async () => (await query(`SELECT ${held}`)).length > 0);
    await server.kill('SIGKILL');
    await query(`SELECT pg_terminate_backend(pid) ${held}; DROP TRIGGER hold ON events`);
    expect(await query('SELECT max(version) FROM events WHERE match_id = $1', [match.id])).toEqual([
      { max: moved.version },
    ]);

    const [one] = await Promise.all([serve(settings), serve(settings)]);
    expect((await player.at(one).read(match, '?wait=30')).toMove).toEqual([0]);
    const answers = (await player.at(one).events(match)).filter(({ type }) =>
      /CardPlayed|PlayerPassed/.test(type),
    );
    expect(answers.map(({ step, data }) => [step, data.seat])).toEqual([
      [2, 0],
      [3, 1],
    ]);
  });
});
