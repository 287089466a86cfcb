// The feed's lag, how fast a reader catches up, and what the feed costs a move.
import { sql } from '../test/support/databases.mjs';
import { operator } from '../test/support/http.mjs';
import { serve } from '../test/support/processes.mjs';
import { latencies, median, rounded } from './figures.mjs';
import { gemfallDriver } from './gemfall-driver.mjs';
import { underLoad } from './load.mjs';
import { withPostgres } from './stage.mjs';

const ROUNDS = Number(process.argv[2] ?? 7);
const start = (DATABASE_URL) => serve({ DATABASE_URL, GEMFALL_RATE_LIMIT: '0' });

/** From each event's own time, which is before its commit, until a waiting reader has it. */
async function lagUnderLoad(reader, playMatch) {
  const lags = [];
  let { next } = await reader.ok('GET', '/v1/feed?after=now');
  let playing = true;
  const load = underLoad(playMatch, { seconds: 8, warmUp: 0 }).finally(() => (playing = false));
  for (let items = []; playing || items.length > 0;) {
    ({ items, next } = await reader.ok('GET', `/v1/feed?after=${next}&limit=1000&wait=1`));
    for (const { at } of items) lags.push(Date.now() - Date.parse(at));
  }
  return { ...latencies(lags), movesPerSecond: (await load).perSecond };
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

await withPostgres(async (newDatabase) => {
  const [url, bareUrl] = [await newDatabase(), await newDatabase()];
  const [server, bare] = await Promise.all([start(url), start(bareUrl)]);
  // With nothing queued there is nothing to number or to project.
  await sql(bareUrl, 'ALTER TABLE events DISABLE TRIGGER events_are_queued');
  const drivers = { withFeed: await gemfallDriver(server), without: await gemfallDriver(bare) };

  const rates = { withFeed: [], without: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of round % 2 ? ['withFeed', 'without'] : ['without', 'withFeed']) {
      const timing = { seconds: 3, warmUp: round === 0 ? 5 : 0.5 };
      rates[name].push((await underLoad(drivers[name], timing)).perSecond);
    }
  }
  console.error(rates);
  const kept = median(rates.withFeed.map((rate, round) => rate / rates.without[round]));

  const reader = operator(await start(url));
  const results = {
    movesPerSecond: { withFeed: median(rates.withFeed), without: median(rates.without) },
    movesSlowedPercent: rounded(100 * (1 - kept)),
    catchUp: await catchUp(reader),
    lagMsOnAnotherServer: await lagUnderLoad(reader, drivers.withFeed),
  };
  console.log(JSON.stringify(results, null, 2));
});
