import { connect } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import pg from 'pg';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import {
  anonymous,
  copyRows,
  describeOnPostgres,
  emptyDatabase,
  openStream,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';

// Begun first and checked last, so that its half minute passes beside the other tests.
let stalled;

afterAll(stopReceivers);

describe('a server', () => {
  let server;
  beforeAll(async () => {
    server = await serve({
      ...(await emptyDatabase()),
      GEMFALL_CORS_ORIGINS: 'https://Club.example/',
    });
    const socket = connect(new URL(server.url).port, '127.0.0.1');
    socket.write('POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 20\r\n\r\n{');
    stalled = textOf(socket);
  });

  it('counts commands, streams and backlogs for Prometheus', async () => {
    const [host, guest] = [await signUp(server), await signUp(server)];
    const match = await pair(host, guest, { game: 'rpsls' });
    await host.move(match, { type: 'throw', shape: 'rock' });
    const stream = await openStream(host, match);
    const { text, headers } = await operator(server).get('/metrics');
    stream.close();
    expect(headers.get('content-type')).toMatch(/^text\/plain/);
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'gemfall_command_seconds_count{command="move"} 1',
        'gemfall_conflicts_total 0',
        'gemfall_open_streams 1',
        'gemfall_computer_backlog 0',
        'gemfall_webhook_backlog 0',
      ]),
    );
  });

  it.each([
    ['trace-1.a', /^trace-1\.a$/],
    ['<script>', /^[0-9a-f-]{36}$/],
  ])('answers the request id %s with %s', async (sent, expected) => {
    const { headers } = await anonymous(server).get('/v1/me', { 'x-request-id': sent });
    expect(headers.get('x-request-id')).toMatch(expected);
  });

  it('gives a request id even to a URL that it cannot read', async () => {
    expect((await anonymous(server).get('/v1/matches/%zz')).headers.has('x-request-id')).toBe(true);
  });

  it('lets only the listed origins call it, streams included', async () => {
    const player = await signUp(server);
    const origin = 'https://club.example';
    const preflight = await anonymous(server).send('OPTIONS', '/v1/matches', undefined, {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,idempotency-key',
    });
    expect(preflight.headers.get('access-control-allow-headers')).toContain('idempotency-key');
    const { id } = await player.act(await player.create(), 'resign');
    const allowed = async (origin) =>
      (await player.get(`/v1/matches/${id}/stream`, { origin })).headers.get(
        'access-control-allow-origin',
      );
    expect([await allowed(origin), await allowed('https://other.example')]).toEqual([origin, null]);
  });

  it('keeps answers out of caches and frames', async () => {
    expect(Object.fromEntries((await anonymous(server).get('/v1/games')).headers)).toMatchObject({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
    });
  });
});

describeOnPostgres('servers that start at once on an empty database', () => {
  let settings, servers, host, guest;
  const query = (text, values) => sql(settings.DATABASE_URL, text, values);
  beforeAll(async () => {
    settings = { ...(await emptyDatabase()), ...TO_LOOPBACK };
    servers = await Promise.all([1, 2, 3].map(() => serve(settings)));
    [host, guest] = [await signUp(servers[0]), await signUp(servers[1])];
  });

  it('finish a move in flight on SIGTERM, answer waits, and close streams', async () => {
    const leaving = servers[2];
    const match = await pair(host, guest, { options: { starter: 0 } });
    const stream = await openStream(guest.at(leaving), match);
    const wait = guest.at(leaving).read(match, '?wait=30');
    await until(async () =>
      (await operator(leaving).get('/metrics')).text.includes('open_streams 2'),
    );
    const lock = new pg.Client(settings.DATABASE_URL);
    await lock.connect();
    await lock.query('BEGIN; SELECT FROM matches FOR UPDATE');
    const move = host.at(leaving).move(match, { type: 'pass' });
    await until(
      async () =>
        (
          await query(
            "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
          )
        ).length > 0,
    );

    const exit = leaving.kill('SIGTERM');
    expect(await stream.ended).toBe('closed');
    await lock.end();
    expect((await move).toMove).toEqual([1]);
    expect((await wait).status).toBe('playing');
    expect((await exit).code).toBe(0);
  });

  it('count a conflict, and the backlogs of all servers', async () => {
    const match = await pair(host, guest, { game: 'rpsls', options: { rounds: 5 } });
    await host.move(match, { type: 'throw', shape: 'rock' });
    await host.ok('POST', '/v1/webhooks', { url: (await startReceiver(() => 500)).url });
    // The guest's server remembers the match as it was before that throw.
    await guest.move(match, { type: 'throw', shape: 'rock' });
    await query('UPDATE matches SET computer_to_move = true, due_at = NULL WHERE id = $1', [
      match.id,
    ]);
    const { text } = await operator(servers[1]).get('/metrics');
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'gemfall_conflicts_total 1',
        'gemfall_computer_backlog 1',
        'gemfall_webhook_backlog 4',
      ]),
    );
  });

  it('answer 503 for a row that stays locked, and log the request id', async () => {
    const match = await pair(host, guest, { options: { starter: 0 } });
    const lock = new pg.Client(settings.DATABASE_URL);
    await lock.connect();
    await lock.query(`BEGIN; SELECT FROM matches WHERE id = '${match.id}' FOR UPDATE`);
    const { status, headers } = await host.post(`/v1/matches/${match.id}/resign`);
    await lock.end();
    expect(status).toBe(503);
    await until(() => servers[0].stderr.includes(headers.get('x-request-id')));
  });

  it('leave out of lists a row that has no log', async () => {
    const player = await signUp(servers[0]);
    const { id } = await player.create({ opponent: { type: 'open' } });
    const [copy] = await copyRows(settings.DATABASE_URL, { id }, 1);
    expect((await player.ok('GET', '/v1/matches')).items.map((item) => item.id)).toEqual([id]);
    expect((await player.get(`/v1/matches/${copy.id}`)).status).toBe(404);
  });

  it('prune idempotency keys only after a day', async () => {
    await query(`INSERT INTO idempotency_keys SELECT 'a', hours, '', gen_random_uuid(), now() - hours * interval '1 hour'
      FROM unnest(ARRAY[24, 26]) AS hours`);
    await serve(settings);
    await until(async () => (await query('SELECT FROM idempotency_keys')).length < 2);
    expect(await query('SELECT key FROM idempotency_keys')).toEqual([{ key: '24' }]);
  });
});

it('gives up on a request that never arrives whole, and says why', async () => {
  expect(await stalled).toMatch(/^HTTP\/1.1 400 .*within 30 seconds/s);
});
