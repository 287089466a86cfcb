import { rmSync } from 'node:fs';

export default async function tearDown() {
  await globalThis.testDatabase.stop();
  globalThis.testBundle.remove();
  rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
}
