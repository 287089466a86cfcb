import type { Server } from 'node:http';

const LONGEST_DRAIN_MS = 5000;

/**
 * Lets requests in flight finish while a server closes, for a bounded time. Node closes only the
 * connections that are idle at the start, and would wait for the others to time out.
 */
export async function draining(server: Server, close: () => Promise<void>): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const all = setTimeout(() => server.closeAllConnections(), LONGEST_DRAIN_MS);
  try {
    await close();
  } finally {
    clearInterval(idle);
    clearTimeout(all);
  }
}
