// Prisma's command line downloads a schema engine unless it is pointed at an existing file, and
// looks for updates unless told not to. Generating the client needs neither.
import { execFileSync } from 'node:child_process';

execFileSync(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints'], {
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  stdio: 'pipe',
});
