// Times `gemfall rebuild`, from start to exit, with every snapshot missing.
import { gemfall } from '../test/support/processes.mjs';
import { withPostgres } from './stage.mjs';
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

await withPostgres(async (newDatabase) => {
  const results = {};
  for (const matches of [0, 1000, 10_000]) {
    const url = await newDatabase();
    // The first run only migrates.
    await timeRebuild(url);
    await storeLogs(url, matches);
    results[matches] = await timeRebuild(url);
  }
  console.table(results);
});
