// Times `gemfall rebuild`, from start to exit, with every projection missing.
import { createDatabase } from '../test/support/databases.mjs';
import { startPostgres } from '../test/support/postgres.mjs';
import { gemfall } from '../test/support/processes.mjs';
import { storeLogs } from './stored-matches.mjs';

const REPORT_PEAK = "process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))";

async function timeRebuild(DATABASE_URL) {
  const NODE_OPTIONS = `--import "data:text/javascript,${REPORT_PEAK}"`;
  const start = performance.now();
  const { code, stdout, stderr } = await gemfall(['rebuild'], {
    env: { DATABASE_URL, NODE_OPTIONS },
  });
  if (code !== 0) throw new Error(stdout + stderr);
  const seconds = (performance.now() - start) / 1000;
  const [, events, peakKiB] = /Read (\d+) events.*peak (\d+)/s.exec(stdout).map(Number);
  return {
    events,
    seconds: +seconds.toFixed(1),
    eventsPerSecond: Math.round(events / seconds),
    peakMB: Math.round(peakKiB / 1024),
  };
}

const postgres = await startPostgres({ fsync: true });
try {
  const url = await createDatabase(postgres.url);
  const results = { 0: await timeRebuild(url) };
  for (const matches of [1000, 10_000]) {
    const url = await createDatabase(postgres.url);
    await timeRebuild(url);
    await storeLogs(url, matches);
    results[matches] = await timeRebuild(url);
  }
  console.table(results);
} finally {
  await postgres.stop();
}
