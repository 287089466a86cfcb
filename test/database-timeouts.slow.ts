import { copyDatabase, Database, inTransaction, isOutage } from '#database';
import { describeOnPostgres, emptyDatabase, itOnPostgres, sql } from './support/index.js';

/** Gives a way to run a statement in each kind of transaction. */
const TRANSACTIONS = {
  Prisma: (database, text) => database.prisma.$transaction((one) => one.$executeRawUnsafe(text)),
  SQL: (database, text) => inTransaction(database, (one) => one.run({ name: 'late', text }, [])),
};

const LATE = "INSERT INTO notes VALUES ('late')";

describeOnPostgres.each(Object.keys(TRANSACTIONS))('a %s transaction with no answer', (kind) => {
  it.each([
    ['a statement', 'NOT DEFERRABLE'],
    ['its commit', 'INITIALLY DEFERRED'],
  ])('to %s keeps its connection from later writes', async (_, when) => {
    const { DATABASE_URL: url } = await emptyDatabase();
    const database = new Database(url, 2000, null);
    await sql(
      url,
      `CREATE TABLE notes (note text);
       CREATE TABLE go ();
       CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
         WHILE NOT EXISTS (SELECT FROM go) LOOP PERFORM pg_sleep(0.02); END LOOP;
         RETURN NULL;
       END $$;
       CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON notes ${when}
         FOR EACH ROW WHEN (NEW.note = 'late') EXECUTE FUNCTION stall()`,
    );
    try {
      const failure = await TRANSACTIONS[kind](database, LATE).catch((error) => error);
      const kept = database.pool.totalCount;
      await sql(url, 'INSERT INTO go DEFAULT VALUES');
      await database.pool.query("INSERT INTO notes VALUES ('answered')");
      expect(await sql(url, 'SELECT note FROM notes')).toContainEqual({ note: 'answered' });
      expect(kept).toBe(0);
      expect(failure.message).toContain('Query read timeout');
      expect(isOutage(failure)).toBe(true);
    } finally {
      await database.close();
    }
  });
});

itOnPostgres('a copy that loses its source gives both connections back', async () => {
  const urls = [(await emptyDatabase()).DATABASE_URL, (await emptyDatabase()).DATABASE_URL];
  await sql(urls[0], "CREATE TABLE notes AS SELECT 'first' AS note");
  await sql(
    urls[1],
    `CREATE TABLE signing_keys (); CREATE TABLE game_editions ();
     CREATE TABLE notes (note text);
     CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
       PERFORM pg_terminate_backend(pid, 5000) FROM pg_stat_activity
         WHERE datname = '${new URL(urls[0]).pathname.slice(1)}';
       RETURN NULL;
     END $$;
     CREATE TRIGGER cut AFTER INSERT ON notes EXECUTE FUNCTION cut()`,
  );
  const databases = urls.map((url) => new Database(url, 30_000, null));
  expect(await copyDatabase(...databases).catch(isOutage)).toBe(true);
  expect(databases.map(({ pool }) => pool.totalCount)).toEqual([0, 0]);
  await Promise.all(databases.map((database) => database.close()));
  expect(await sql(urls[1], 'SELECT FROM notes')).toEqual([]);
});
