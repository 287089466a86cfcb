// The same work with 10,000 and with 100,000 stored matches: interleaved, median of seven.
import { Database } from '#database';
import { DUE_MATCHES, MatchLog } from '#event-store';
import { DueWork } from '#kernel';
import { BUILT_IN } from '#games';
import { Rulebook } from '#match';
import { sql } from '../test/support/databases.mjs';
import { operator, signUp } from '../test/support/http.mjs';
import { gemfall, serve } from '../test/support/processes.mjs';
import { median, rounded } from './figures.mjs';
import { gemfallDriver } from './gemfall-driver.mjs';
import { underLoad } from './load.mjs';
import { withPostgres } from './stage.mjs';
import { storeLogs } from './stored-matches.mjs';

const PLAYED = 1000;
const DAY_MS = 86_400_000;

/** Playing so many matches would take an hour, so a thousand are copied under new ids. */
const copies = (count) => `
  CREATE TEMPORARY TABLE copies AS
    SELECT gen_random_uuid() AS new_id, id, copy FROM matches, generate_series(2, ${count / PLAYED}) AS copy;
  INSERT INTO events SELECT new_id, version, step, type, at, data, hash
    FROM (SELECT * FROM copies ORDER BY new_id) AS copies,
    LATERAL (SELECT * FROM events WHERE match_id = id OFFSET 0) AS log;
  INSERT INTO matches SELECT row.* FROM copies JOIN matches USING (id), jsonb_populate_record(matches,
    jsonb_build_object('id', new_id, 'created_at', created_at - copy * interval '1 hour')) AS row;
  INSERT INTO match_seats SELECT new_id, seat, player_id, created_at - copy * interval '1 hour', status, active, outcome
    FROM copies JOIN match_seats ON match_id = id`;

/** Repeats some work for two seconds, and says how often a second that was. */
async function rate(work) {
  const start = performance.now();
  let count = 0;
  for (; performance.now() - start < 2000; count++) await work();
  return (count * 1000) / (performance.now() - start);
}

async function stage(url, count, postgres) {
  const env = { DATABASE_URL: url, GEMFALL_RATE_LIMIT: '0' };
  const server = await serve(env);
  const players = await Promise.all(Array.from({ length: 10 }, () => signUp(server)));
  await storeLogs(url, PLAYED, { playerIds: players.map(({ id }) => id), runningEvery: 7 });
  await gemfall(['rebuild'], { env });
  for (const text of [copies(count), 'VACUUM ANALYZE', 'CHECKPOINT']) await sql(url, text);

  const playMatch = await gemfallDriver(server);
  const database = await Database.open({ url, patienceMs: 10_000 });
  const due = new DueWork(database, DUE_MATCHES);
  // As if two days had passed, so that every running match is due, and stays so.
  const overdue = new DueWork(database, {
    ...DUE_MATCHES,
    leaseMs: -DAY_MS,
    now: () => Date.now() + 2 * DAY_MS,
  });
  const list = (caller, query) => () => rate(() => caller.ok('GET', `/v1/matches?${query}`));
  const cpu = [];
  const work = {
    async moves() {
      const run = await underLoad(playMatch, { seconds: 3, warmUp: 1, postgres });
      cpu.push(run.servers + run.postgres);
      return run.perSecond;
    },
    'list: mine': list(players[0], 'scope=mine'),
    'list: my turn': list(players[0], 'toMove=me'),
    'list: open': list(players[0], 'scope=open'),
    'list: all finished': list(operator(server), 'scope=all&status=finished'),
    'sweep: nothing due': () => rate(() => due.lease(100)),
    'sweep: 100 due': () =>
      rate(async () => {
        // The pool would keep every earlier log alive, through its listener.
        database.pool.removeAllListeners('remove');
        // A log that was kept would remember the smaller database's matches, which come round sooner.
        const log = new MatchLog(database, new Rulebook(BUILT_IN));
        const leased = await overdue.lease(100);
        await Promise.all(leased.map(({ id }) => log.find(id)));
      }),
  };
  return { work, cpu, close: () => database.close() };
}

await withPostgres(async (newDatabase, postgres) => {
  const stages = [
    await stage(await newDatabase(), 10_000, postgres),
    await stage(await newDatabase(), 100_000, postgres),
  ];
  const results = {};
  for (const name of Object.keys(stages[0].work)) {
    const runs = [[], []];
    for (let round = 0; round < 9; round++) {
      for (const [index, { work }] of stages.entries()) runs[index].push(await work[name]());
    }
    // The first two rounds warm up.
    const [small, large] = runs.map((rates) => median(rates.slice(2)));
    results[name] = {
      '10,000': rounded(small),
      '100,000': rounded(large),
      ratio: rounded(large / small, 2),
    };
  }
  console.table(results);
  console.log('CPU time a move, µs:', ...stages.map(({ cpu }) => median(cpu.slice(2))));
  for (const { close } of stages) await close();
});
