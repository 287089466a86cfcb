// Runs the servers of many test files in one process, which loads and warms up the code only once.
// Each has its own settings, database and port. POST starts one, and DELETE stops it.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { startServer } from '#server';
import { readSettings } from '#settings';

const servers = new Map();

const host = createServer(async (request, response) => {
  try {
    const body = await json(request);
    if (request.method === 'POST') {
      const server = await startServer(readSettings({ GEMFALL_LOG_LEVEL: 'silent', ...body }));
      servers.set(server.url, server);
      response.end(server.url);
    } else {
      const server = servers.get(body);
      servers.delete(body);
      await server.stop();
      response.end();
    }
  } catch (error) {
    response.writeHead(500).end(error.stack);
  }
});
host.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${host.address().port}`));
// The tests hold the other end of this, however they end.
process.stdin.resume().on('end', () => process.exit());
