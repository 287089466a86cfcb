// The feed's lag, and how fast a reader catches up.
import { operator } from '../test/support/http.mjs';
import { serve } from '../test/support/processes.mjs';
import { cpuColumns } from './cpu.mjs';
import { latencies } from './figures.mjs';
import { gemfallDriver } from './gemfall-driver.mjs';
import { underLoad } from './load.mjs';
import { withPostgres } from './stage.mjs';

const start = (DATABASE_URL) => serve({ DATABASE_URL, GEMFALL_RATE_LIMIT: '0' });

/** From each event's own time, which is before its commit, until a waiting reader has it. */
async function lagUnderLoad(reader, playMatch, postgres) {
  const lags = [];
  let { next } = await reader.ok('GET', '/v1/feed?after=now');
  let playing = true;
  const load = underLoad(playMatch, { seconds: 8, warmUp: 0, postgres }).finally(
    () => (playing = false),
  );
  for (let items = []; playing || items.length > 0;) {
    ({ items, next } = await reader.ok('GET', `/v1/feed?after=${next}&limit=1000&wait=1`));
    for (const { at } of items) lags.push(Date.now() - Date.parse(at));
  }
  const moves = await load;
  return { ...latencies(lags), movesPerSecond: moves.perSecond, ...cpuColumns(moves) };
}

async function catchUp(reader) {
  const began = performance.now();
  let events = 0;
  for (let after = ''; ;) {
    const { items, next } = await reader.ok('GET', `/v1/feed?limit=1000${after}`);
    if (items.length === 0) break;
    events += items.length;
    after = `&after=${next}`;
  }
  return { events, perSecond: Math.round((events * 1000) / (performance.now() - began)) };
}

await withPostgres(async (newDatabase, postgres) => {
  const url = await newDatabase();
  const playMatch = await gemfallDriver(await start(url));
  await underLoad(playMatch, { seconds: 25, warmUp: 0 });

  const reader = operator(await start(url));
  const results = {
    catchUp: await catchUp(reader),
    lagMsOnAnotherServer: await lagUnderLoad(reader, playMatch, postgres),
  };
  console.log(JSON.stringify(results, null, 2));
});
