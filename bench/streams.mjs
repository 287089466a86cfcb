// Holds 5,000 streams open on one server for some minutes, while their matches are played and replaced.
import { setTimeout as sleep } from 'node:timers/promises';
import { operator } from '../test/support/http.mjs';
import { serve } from '../test/support/processes.mjs';
import { countCpu, cpuColumns } from './cpu.mjs';
import { latencies, median } from './figures.mjs';
import { gemfallDriver } from './gemfall-driver.mjs';
import { withPostgres } from './stage.mjs';

// Each has two streams. The spare ones make up for those that are between two matches.
const TABLES = 2750;
const MINUTES = Number(process.argv[2] ?? 2);
const RAMP_MS = 60_000;
const MEAN_THOUGHT_MS = 10_000;

await withPostgres(async (newDatabase, postgres) => {
  const server = await serve({ DATABASE_URL: await newDatabase(), GEMFALL_RATE_LIMIT: '0' });
  const playMatch = await gemfallDriver(server);
  const times = [];
  let playing = true;
  const think = async (ms) => {
    times.push(ms);
    await sleep(Math.random() * 2 * MEAN_THOUGHT_MS);
    return playing;
  };
  const tables = Array.from({ length: TABLES }, async (_, table) => {
    await sleep((table / TABLES) * RAMP_MS);
    while (playing) await playMatch(table % 32, think);
  });

  async function sample() {
    const { text } = await operator(server).get('/metrics');
    const read = (name) => Number(new RegExp(`^${name} (.*)`, 'm').exec(text)[1]);
    return {
      streams: read('gemfall_open_streams'),
      MB: read('process_resident_memory_bytes') / 2 ** 20,
    };
  }

  await sleep(RAMP_MS + MEAN_THOUGHT_MS);
  const minutes = {};
  for (let minute = 1; minute <= MINUTES; minute++) {
    const samples = [];
    times.length = 0;
    const cpuPerMove = countCpu({ servers: [server], postgres });
    while (samples.length < 30) samples.push(await sleep(2000).then(sample));
    const memory = samples.map(({ MB }) => Math.round(MB));
    const { count: moves, p99 } = latencies(times);
    const fewestStreams = Math.min(...samples.map(({ streams }) => streams));
    minutes[`minute ${minute}`] = {
      fewestStreams,
      medianMB: median(memory),
      peakMB: Math.max(...memory),
      moves,
      p99,
      ...cpuColumns(cpuPerMove(moves)),
    };
  }
  console.table(minutes);
  playing = false;
  await Promise.all(tables);
});
