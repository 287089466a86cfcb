import { readdirSync, readFileSync } from 'node:fs';
import {
  describeOnPostgres,
  emptyDatabase,
  serve,
  signUp,
  sql,
  until,
  verdict,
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
    expect(JSON.stringify(await query('SELECT * FROM players'))).not.toContain(player.token);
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

  it('refolds a projection from an older release, and answers 503 for one from a newer', async () => {
    const [older, newer] = [await create(), await create()];
    await query("UPDATE matches SET projection_version = 0, state = '{}' WHERE id = $1", [
      older.id,
    ]);
    await query('UPDATE matches SET projection_version = 999 WHERE id = $1', [newer.id]);
    const elsewhere = player.at(await serve(settings));
    expect(await elsewhere.read(older)).toEqual(older);
    expect(verdict(await elsewhere.get(`/v1/matches/${newer.id}`))).toBe('503 unavailable');
    await elsewhere.server.kill();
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
