import { rmSync } from 'node:fs';

export default async function tearDown() {
  process.stderr.write((await globalThis.testHost.kill()).stderr);
  await globalThis.testDatabase.stop();
  globalThis.testBundle.remove();
  rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
}
