// The load of speed.mjs on another set-up, beside the usual one: interleaved, median of seven.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../test/support/processes.mjs';
import { cpuColumns } from './cpu.mjs';
import { printTable } from './figures.mjs';
import { gemfallDriver } from './gemfall-driver.mjs';
import { interleaved, underLoad } from './load.mjs';
import { residentMB } from './memory.mjs';
import { socketDriver } from './socket-driver.mjs';
import { withPostgres } from './stage.mjs';

const start = (settings) => serve({ ...settings, GEMFALL_RATE_LIMIT: '0' });

async function compare(drivers, timing) {
  const systems = Object.entries(drivers).map(([name, driver]) => [
    name,
    (timing) => underLoad(driver, { ...timing, postgres: driver.postgres ?? timing.postgres }),
  ]);
  const results = await interleaved(Object.fromEntries(systems), {
    seconds: 2,
    warmUp: 5,
    ...timing,
  });
  for (const driver of Object.values(drivers)) driver.close?.();
  printTable(
    Object.entries(results).map(([name, { perSecond, p50, p99, ...cpu }]) => ({
      'Set-up': name,
      'Moves a second': perSecond,
      'p50, ms': p50,
      'p99, ms': p99,
      ...cpuColumns(cpu),
    })),
  );
}

const SETUPS = {
  // Each has a PostgreSQL of its own, so that neither is charged for the other's vacuums and polls.
  'two-servers': () =>
    withPostgres((newDatabase, postgres) =>
      withPostgres(async (newShared, sharedPostgres) => {
        const alone = await start({ DATABASE_URL: await newDatabase() });
        const shared = { DATABASE_URL: await newShared() };
        const [server, other] = [await start(shared), await start(shared)];
        const onShared = (driver) => Object.assign(driver, { postgres: sharedPostgres });
        await compare(
          {
            'One server, socket': await socketDriver(alone),
            'Two servers, socket': onShared(await socketDriver(server, { other })),
            'One server, REST': await gemfallDriver(alone),
            'Two servers, REST': onShared(await gemfallDriver(server, { other })),
          },
          { warmUp: 15, postgres },
        );
      }),
    ),

  'gwent-full': () =>
    withPostgres(async (newDatabase, postgres) => {
      const server = await start({ DATABASE_URL: await newDatabase() });
      await compare(
        {
          '`gwent`, socket': await socketDriver(server),
          '`gwent`, no patches': await socketDriver(server, { patches: false }),
          '`gwent-full`, socket': await socketDriver(server, { game: 'gwent-full' }),
          '`gwent-full`, no patches': await socketDriver(server, {
            game: 'gwent-full',
            patches: false,
          }),
        },
        { postgres },
      );
    }),

  async embedded() {
    const GEMFALL_DATA_DIR = mkdtempSync(join(tmpdir(), 'gemfall-'));
    let server;
    try {
      server = await start({ GEMFALL_DATA_DIR });
      const first = await residentMB(server);
      await server.kill('SIGTERM');
      server = await start({ GEMFALL_DATA_DIR });
      const later = await residentMB(server);
      await compare({
        'Embedded, socket': await socketDriver(server),
        'Embedded, REST': await gemfallDriver(server),
      });
      console.log(
        `\nMemory: ${first} MB after the first start, ${later} MB after the second, ` +
          `and ${await residentMB(server)} MB after this load.`,
      );
    } finally {
      await server?.kill('SIGTERM');
      rmSync(GEMFALL_DATA_DIR, { recursive: true });
    }
  },
};

const [name] = process.argv.slice(2);
if (!Object.hasOwn(SETUPS, name)) {
  console.error(`Name a set-up: ${Object.keys(SETUPS).join(', ')}.`);
  process.exit(2);
}
await SETUPS[name]();
