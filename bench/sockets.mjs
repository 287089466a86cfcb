// Holds 10,000 sockets open on one server, each a player's, while their matches are played and replaced.
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../test/support/processes.mjs';
import { countCpu, cpuColumns } from './cpu.mjs';
import { latencies, median, printTable } from './figures.mjs';
import { residentMB } from './memory.mjs';
import { socketDriver } from './socket-driver.mjs';
import { withPostgres } from './stage.mjs';

const SOCKETS = Number(process.argv[2] ?? 10_000);
const MEAN_THOUGHT_MS = Number(process.argv[3] ?? 20) * 1000;
const RAMP_MS = 40_000;
/** On a slow machine the ramp takes longer, and does not overload the server before the measuring. */
const STARTING_AT_ONCE = 64;
const SETTLE_MS = 5000;
const SECONDS = 25;

const openFiles = process.report.getReport().userLimits?.open_files.soft;
if (openFiles < SOCKETS + 200) {
  console.error(`A process may open only ${openFiles} files. Run: ulimit -n ${SOCKETS + 200}`);
  process.exit(2);
}

await withPostgres(async (newDatabase, postgres) => {
  const server = await serve({ DATABASE_URL: await newDatabase(), GEMFALL_RATE_LIMIT: '0' });
  const tables = SOCKETS / 2;
  const playMatch = await socketDriver(server, { tables });
  const times = [];
  const started = new Set();
  let playing = true;
  const pause = (ms) => sleep(ms, undefined, { ref: false });
  async function play(table) {
    const think = async (ms) => {
      times.push(ms);
      started.add(table);
      await pause(Math.random() * 2 * MEAN_THOUGHT_MS);
      // At the end the matches are left as they stand.
      return playing || new Promise(() => {});
    };
    while (playing) await playMatch(table, think);
  }
  for (let table = 0; table < tables; table++) {
    void play(table);
    await sleep(RAMP_MS / tables);
    while (table - started.size > STARTING_AT_ONCE) await sleep(10);
  }

  while (started.size < tables) await sleep(500);
  await sleep(SETTLE_MS);
  times.length = 0;
  const began = performance.now();
  const cpuPerMove = countCpu({ servers: [server], postgres });
  const memory = [];
  while (memory.length < SECONDS) memory.push(await sleep(1000).then(() => residentMB(server)));
  const { count, p50, p99 } = latencies(times);
  printTable([
    {
      Sockets: SOCKETS,
      'Moves a second': Math.round((count * 1000) / (performance.now() - began)),
      'p50, ms': p50,
      'p99, ms': p99,
      'Median memory, MB': median(memory),
      'Peak, MB': Math.max(...memory),
      ...cpuColumns(cpuPerMove(count)),
    },
  ]);
  playing = false;
  await sleep(1000);
  playMatch.close();
});
