// Gemfall against boardgame.io and against its bare append: interleaved, median of three.
import { freePort } from '../test/support/postgres.mjs';
import { gemfall, launch, serve } from '../test/support/processes.mjs';
import { median, rounded } from './figures.mjs';
import { gemfallDriver } from './gemfall-driver.mjs';
import { underLoad } from './load.mjs';
import { peerDriver } from './peer/driver.mjs';
import { pgbench } from './pgbench.mjs';
import { withPostgres } from './stage.mjs';

async function startPeer(DATABASE_URL) {
  const env = { DATABASE_URL, PORT: `${await freePort()}`, NODE_ENV: 'production' };
  const [url] = await launch(process.execPath, ['bench/peer/server.mjs'], { env }).prints(
    /http:\S+(?=\n)/,
  );
  return peerDriver({ url });
}

await withPostgres(async (newDatabase) => {
  const ours = await gemfallDriver(
    await serve({ DATABASE_URL: await newDatabase(), GEMFALL_RATE_LIMIT: '0' }),
  );
  const peers = [await startPeer(await newDatabase()), await startPeer(undefined)];
  const bare = await newDatabase();
  await gemfall(['rebuild'], { env: { DATABASE_URL: bare } });

  const systems = {
    gemfall: (timing) => underLoad(ours, timing),
    boardgameIoPostgres: (timing) => underLoad(peers[0], timing),
    boardgameIoMemory: (timing) => underLoad(peers[1], timing),
    pgbench: (timing) => pgbench(bare, timing),
  };
  const runs = Object.fromEntries(Object.keys(systems).map((name) => [name, []]));
  for (let round = 0; round < 3; round++) {
    for (const [name, measure] of Object.entries(systems)) {
      // The first round warms up for longer, while each server's code is being compiled.
      runs[name].push(await measure({ seconds: 8, warmUp: round === 0 ? 5 : 1 }));
      console.error(name, runs[name].at(-1));
    }
  }
  for (const peer of peers) peer.close();

  const middle = (list) =>
    Object.fromEntries(
      ['perSecond', 'p50', 'p99'].map((key) => [key, median(list.map((one) => one[key]))]),
    );
  const results = Object.fromEntries(
    Object.entries(runs).map(([name, list]) => [name, middle(list)]),
  );
  const { gemfall: own, ...others } = results;
  const ratios = Object.fromEntries(
    Object.entries(others).map(([name, { perSecond }]) => [
      name,
      rounded(own.perSecond / perSecond, 2),
    ]),
  );
  if (process.argv.includes('--json') || process.env.npm_config_json)
    console.log(JSON.stringify({ results, ratios }));
  else
    console.table(
      Object.fromEntries(
        Object.entries(results).map(([name, row]) => [name, { ...row, ratio: ratios[name] }]),
      ),
    );
});
