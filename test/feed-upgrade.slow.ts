// A server of a release that knows no feed goes on writing, with data rights alone.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expectWholeFeed } from './support/feed.js';
import { emptyDatabase, hosted, itOnPostgres, operator, sql } from './support/index.js';

itOnPostgres(
  'feeds the steps of a role that was granted its rights before the migration',
  async () => {
    const env = await emptyDatabase();
    const query = (text) => sql(env.DATABASE_URL, text);
    const read = (name) => readFileSync(`test/released/eab8174/postgres.${name}`, 'utf8');
    const { matches } = JSON.parse(read('json'));
    const late = matches.find(({ status }) => status === 'finished');
    const role = `old_${randomUUID().slice(0, 8)}`;
    await query(read('sql'));
    // One match is taken out, to be written again after the migration.
    await query(`
    CREATE SCHEMA aside;
    CREATE TABLE aside.events AS SELECT * FROM events WHERE match_id = '${late.id}';
    CREATE TABLE aside.matches AS SELECT * FROM matches WHERE id = '${late.id}';
    ALTER TABLE events DISABLE TRIGGER USER;
    DELETE FROM events WHERE match_id = '${late.id}';
    DELETE FROM matches WHERE id = '${late.id}';
    ALTER TABLE events ENABLE TRIGGER USER;
    CREATE ROLE ${role};
    GRANT USAGE ON SCHEMA public, aside TO ${role};
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public, aside TO ${role}`);

    const reader = operator(await hosted(env));
    const { next } = await expectWholeFeed(
      reader,
      matches.filter((match) => match !== late),
    );
    await query(`
    SET ROLE ${role};
    INSERT INTO matches SELECT * FROM aside.matches;
    INSERT INTO events SELECT * FROM aside.events`);
    await expectWholeFeed(reader, [late], { after: next });
  },
);
