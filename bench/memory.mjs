import { operator } from '../test/support/http.mjs';

/** A server's resident memory, as its metrics have it. */
export async function residentMB(server) {
  const { text } = await operator(server).get('/metrics');
  return Math.round(/^process_resident_memory_bytes (.*)/m.exec(text)[1] / 2 ** 20);
}
