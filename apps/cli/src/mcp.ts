import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { ServerFlags } from './connection/connect.js';
import { Session } from './mcp/session.js';
import { addTools, INSTRUCTIONS } from './mcp/tools.js';
import { rulebookFor } from './own-games.js';

/** Time to withdraw a seek and to stop a server of our own, once the host has gone. */
const LEAVING_MS = 5000;

/** Serves the tools until stdin closes. Matches then stay as they are, for the next run. */
export async function mcp(flags: ServerFlags, version: string): Promise<void> {
  const wire = new StdioServerTransport(process.stdin, process.stdout);
  // A game's own code runs in this process and its threads, and may print.
  Object.defineProperty(process, 'stdout', { value: process.stderr });

  const session = new Session(flags, await rulebookFor(flags));
  const serving = serveStdio(
    () => {
      const server = new McpServer({ name: 'gemfall', version }, { instructions: INSTRUCTIONS });
      addTools(server, session);
      return server;
    },
    { transport: wire },
  );
  await new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.once('SIGINT', resolve).once('SIGTERM', resolve);
  });
  setTimeout(() => process.exit(), LEAVING_MS).unref();
  await serving.close();
  await session.close();
}
