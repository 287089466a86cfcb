import { once } from 'node:events';
import { createServer } from 'node:net';
import pg from 'pg';
import { isDatabaseFailure, isOutage, missedTurn } from './failures.js';
import { PooledClient } from './pooled-client.js';

const fromPg = (code) => Object.assign(new pg.DatabaseError('It failed.', 0, 'error'), { code });
const fromPrisma = (originalCode) =>
  Object.assign(new Error('It failed.'), {
    code: 'P2010',
    meta: { driverAdapterError: { cause: { originalCode } } },
  });

describe.each([fromPg, fromPrisma])('%p', (errorOf) => {
  it.each(['53100', '54000', '55P03', '42P01', '42501', '23514', '22012', 'P0001', 'XX001'])(
    'takes %s for a failure of the database',
    (code) => {
      expect(isDatabaseFailure(errorOf(code))).toBe(true);
      expect(isDatabaseFailure(new Error('Wrapped.', { cause: errorOf(code) }))).toBe(true);
    },
  );

  it.each(['22003', '22021', '22P02', '22P05', '23505'])(
    "does not take %s for one, since a caller's values can cause it",
    (code) => expect(isDatabaseFailure(errorOf(code))).toBe(false),
  );
});

it('takes a lost connection for one, and a fault in other code for none', () => {
  const lost = Object.assign(new Error('connect'), { code: 'ECONNREFUSED' });
  expect([lost, new TypeError('x'), null].map(isDatabaseFailure)).toEqual([true, false, false]);
});

it('answers a crowd of requests as an outage, and yet takes it for no failure', async () => {
  const noConnection = new Error('timeout exceeded when trying to connect');
  const noTurn = await Promise.reject(fromPg('55P03'))
    .catch(missedTurn)
    .catch((error) => error);
  for (const error of [noConnection, noTurn])
    expect([isOutage(error), isDatabaseFailure(error)]).toEqual([true, false]);
});

it('takes whatever keeps a connection from being made for an outage', async () => {
  // It answers as a database does that has come back without TLS.
  const server = createServer((socket) => socket.once('data', () => socket.end('N')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const pool = new pg.Pool({ Client: PooledClient, host: '127.0.0.1', port, ssl: true });
  const error = await pool.query('SELECT').catch((thrown) => thrown);
  server.close();
  expect([isOutage(error), isDatabaseFailure(error)]).toEqual([true, true]);
});
