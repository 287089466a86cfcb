// Writes openapi.json from the DTOs, and the client's types from openapi.json.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const run = (command) => execSync(command, { stdio: 'inherit' });

// The clients may not compile until their types are written, so this build checks no types.
run('npx tsc --noCheck --declaration false');
const { startServer } = await import('#server');
const { readSettings } = await import('#settings');

const folder = mkdtempSync(join(tmpdir(), 'gemfall-'));
const server = await startServer(
  readSettings({ PORT: '0', GEMFALL_DATA_DIR: folder, GEMFALL_LOG_LEVEL: 'warn' }),
);
const document = await (await fetch(`${server.url}/openapi.json`)).json();
await server.stop();
rmSync(folder, { recursive: true });

const types = 'libs/client/src/api.generated.ts';
writeFileSync('openapi.json', JSON.stringify(document, null, 2));
run(
  `npx openapi-typescript openapi.json --immutable --array-length --default-non-nullable=false -o ${types}`,
);
run(`npx prettier --write --log-level warn openapi.json ${types}`);
