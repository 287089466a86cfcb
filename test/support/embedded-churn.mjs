// Writes far more to the embedded database than it keeps, and prints what is then left, as JSON.
// With "crash" it only writes, in one transaction that leaves maintenance no turn, and is killed.
import { Server } from 'node:net';
import { Database } from '#database';
import { until } from './processes.mjs';

const [dataDir, mode] = process.argv.slice(2);
const database = await Database.open({ dataDir, patienceMs: 1000, warn: console.error });
const one = async (text) => Object.values((await database.pool.query(text)).rows[0])[0];
const pages = (table) => one(`SELECT (pg_relation_size('${table}') / 8192)::int`);
const churn = (rows) => `
  CREATE TABLE IF NOT EXISTS churn (id int, filler text);
  INSERT INTO churn SELECT n, repeat('x', 1900) FROM generate_series(1, ${rows}) AS n;
  DELETE FROM churn`;

if (mode === 'crash') {
  await database.pool.query(churn(30_000));
  process.kill(process.pid, 'SIGKILL');
}

const logFiles = () => one('SELECT count(*)::int FROM pg_ls_waldir()');
const atStart = { pages: await pages('churn'), logFiles: await logFiles() };
const SINCE_CHECKPOINT = `
  SELECT (pg_current_wal_insert_lsn() - redo_lsn)::float8 FROM pg_control_checkpoint()`;
for (let round = 0; round < 6; round++) {
  await database.pool.query(churn(5000));
  await until(async () => (await pages('churn')) === 0 && (await one(SINCE_CHECKPOINT)) < 5e6);
}
const columns = Array.from({ length: 1000 }, (_, index) => `c${index} int`);
await database.pool.query(`CREATE TABLE wide (${columns}); DROP TABLE wide;`.repeat(5));
await until(() => one("SELECT pg_stat_get_vacuum_count('pg_attribute'::regclass) > 0"));

// A connection that is dropped takes its transaction with it.
const dropped = await database.pool.connect();
await dropped.query('BEGIN; INSERT INTO churn VALUES (1)');
dropped.release(true);
const rows = await one('SELECT count(*)::int FROM churn');
const analysed = await one("SELECT pg_stat_get_analyze_count('churn'::regclass) > 0");
const listening = process._getActiveHandles().filter((handle) => handle instanceof Server).length;
console.log(JSON.stringify({ atStart, logFiles: await logFiles(), rows, analysed, listening }));
await database.close();
