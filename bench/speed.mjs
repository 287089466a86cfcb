// Gemfall against boardgame.io and against its bare append: interleaved, median of seven.
// RELEASED names the folder of a built checkout of another commit, which is then driven over REST too.
import { resolve } from 'node:path';
import { freePort } from '../test/support/postgres.mjs';
import { gemfall, launch, serve } from '../test/support/processes.mjs';
import { cpuColumns } from './cpu.mjs';
import { printTable, rounded } from './figures.mjs';
import { gemfallDriver } from './gemfall-driver.mjs';
import { interleaved, underLoad } from './load.mjs';
import { peerDriver } from './peer/driver.mjs';
import { pgbench } from './pgbench.mjs';
import { socketDriver } from './socket-driver.mjs';
import { withPostgres } from './stage.mjs';

const { RELEASED } = process.env;

const NAMES = {
  gemfallSocket: 'Gemfall over the socket',
  gemfall: 'Gemfall over REST and streams',
  ...(RELEASED && { released: 'The other commit, over REST and streams' }),
  boardgameIoPostgres: 'boardgame.io 0.50 on the same PostgreSQL',
  boardgameIoMemory: 'boardgame.io in memory',
  pgbench: 'pgbench running Gemfall’s append',
};

async function startPeer(DATABASE_URL) {
  const env = { DATABASE_URL, PORT: `${await freePort()}`, NODE_ENV: 'production' };
  const server = launch(process.execPath, ['bench/peer/server.mjs'], { env });
  const [url] = await server.prints(/http:\S+(?=\n)/);
  return peerDriver({ url, pid: server.pid });
}

await withPostgres(async (newDatabase, postgres) => {
  const start = async (command) =>
    serve({ DATABASE_URL: await newDatabase(), GEMFALL_RATE_LIMIT: '0' }, [], command);
  const rest = await gemfallDriver(await start());
  const socket = await socketDriver(await start());
  const released =
    RELEASED && (await gemfallDriver(await start(resolve(RELEASED, 'dist/apps/cli/src/main.js'))));
  const peers = [await startPeer(await newDatabase()), await startPeer(undefined)];
  const bare = await newDatabase();
  await gemfall(['rebuild'], { env: { DATABASE_URL: bare } });

  const systems = {
    gemfall: (timing) => underLoad(rest, timing),
    ...(released && { released: (timing) => underLoad(released, timing) }),
    gemfallSocket: (timing) => underLoad(socket, timing),
    boardgameIoPostgres: (timing) => underLoad(peers[0], timing),
    boardgameIoMemory: (timing) => underLoad(peers[1], timing),
    pgbench: (timing) => pgbench(bare, timing),
  };
  const results = await interleaved(systems, { seconds: 2, warmUp: 12, postgres });
  for (const driver of [socket, ...peers]) driver.close();

  const { gemfall: overRest, gemfallSocket: overSocket, ...others } = results;
  const [ratios, socketRatios] = [overRest, overSocket].map((own) =>
    Object.fromEntries(
      Object.entries(others).map(([name, { perSecond }]) => [
        name,
        rounded(own.perSecond / perSecond, 2),
      ]),
    ),
  );
  printTable(
    Object.entries(NAMES).map(([name, System]) => ({
      System,
      'Moves a second': results[name].perSecond,
      'p50, ms': results[name].p50,
      'p99, ms': results[name].p99,
      ...cpuColumns(results[name]),
      'Socket’s ratio': socketRatios[name],
      'REST’s ratio': ratios[name],
    })),
  );
  if (process.argv.includes('--json') || process.env.npm_config_json)
    console.log(JSON.stringify({ results, ratios, socketRatios }));
});
