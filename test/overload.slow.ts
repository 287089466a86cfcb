import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import pg from 'pg';
import {
  anonymous,
  emptyDatabase,
  itOnPostgres,
  openStream,
  pair,
  serve,
  signUp,
} from './support/index.js';

let settings, server;
beforeAll(async () => {
  settings = { ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '0' };
  server = await serve(settings);
});

itOnPostgres('refuses what comes after 1,000 stuck requests, and then serves again', async () => {
  const lock = new pg.Client(settings.DATABASE_URL);
  await lock.connect();
  await lock.query('BEGIN; LOCK TABLE matches');
  // Pipelined, so that all of them arrive before the first gives up.
  const read = `GET /v1/matches/${randomUUID()}?wait=0 HTTP/1.1\r\nHost: a\r\n`;
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  socket.write(`${`${read}\r\n`.repeat(1500)}${read}Connection: close\r\n\r\n`);
  const answers = (await textOf(socket)).split('HTTP/1.1 ').slice(1);
  await lock.end();

  expect(answers.map((answer) => answer.slice(0, 3))).toEqual(Array(1501).fill('503'));
  expect(answers.findIndex((answer) => answer.includes('overloaded'))).toBeGreaterThan(990);
  expect((await anonymous(server).get(`/v1/matches/${randomUUID()}`)).status).toBe(404);
});

it('gives a move to each of 1,000 streams', async () => {
  const [host, guest] = [await signUp(server), await signUp(server)];
  const match = await pair(host, guest, { options: { starter: 0 } });
  const streams = [];
  const open = async () =>
    streams.push(await openStream(guest, match, { query: `?after=${match.version}` }));
  while (streams.length < 1000) await open();
  const { version } = await host.move(match, { type: 'pass' });
  for (const stream of streams) await stream.reaches(version);
  for (const stream of streams) stream.close();
});
