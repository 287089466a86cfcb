import { Webhook } from 'standardwebhooks';
import {
  emptyDatabase,
  itOnPostgres,
  launch,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

let settings, server;
beforeAll(async () => {
  settings = {
    ...(await emptyDatabase()),
    ...TO_LOOPBACK,
    GEMFALL_WEBHOOK_RETRY_SECONDS: '0.1',
  };
  server = await serve(settings);
});
afterAll(stopReceivers);

async function subscribe(owner, { answer, ...choices } = {}) {
  const receiver = await startReceiver(answer);
  const { id, secret } = await owner.ok('POST', '/v1/webhooks', { url: receiver.url, ...choices });
  const path = `/v1/webhooks/${id}`;
  const deliveries = async (query = '') =>
    (await owner.ok('GET', `${path}/deliveries?limit=200&${query}`)).items;
  const settled = () => until(async () => (await deliveries('status=pending')).length === 0);
  return Object.assign(receiver, { id, secret, path, deliveries, settled });
}

it('signs what it sends, with both secrets during a rotation', async () => {
  const player = await signUp(server, 'Zoë');
  const hook = await subscribe(player, { eventTypes: ['MatchEnded'] });
  const match = await player.act(await player.create({ label: 'cup' }), 'resign');
  await hook.settled();
  const { secret } = await player.ok('POST', `${hook.path}/secret`);
  await player.post(`${hook.path}/test`);
  await hook.settled();

  const [ended, ping] = hook.requests;
  const check = (key, { raw, headers }) => new Webhook(key).verify(raw, headers);
  const event = (await player.events(match)).at(-1);
  expect(check(hook.secret, ended)).toEqual({
    type: 'MatchEnded',
    timestamp: event.at,
    data: event,
    match: { id: match.id, game: 'gwent', seats: match.seats, label: 'cup', rated: false },
  });
  expect(() => check(secret, ended)).toThrow();
  expect([check(hook.secret, ping).type, check(secret, ping).type, hook.requests.length]).toEqual([
    'Ping',
    'Ping',
    2,
  ]);
  expect((await player.get('/v1/webhooks')).text).not.toContain('whsec_');
});

it.each(['gwent', 'rpsls'])(
  'sends nothing hidden of %s, at first or after the end',
  async (game) => {
    const [host, guest] = [await signUp(server), await signUp(server)];
    const owners = [host, guest, operator(server)];
    const hooks = [
      await subscribe(host),
      await subscribe(guest, { view: 'seat' }),
      await subscribe(operator(server)),
    ];
    const match = await guest.act(
      await host.create({ game, opponent: { type: 'player', id: guest.id } }),
      'join',
    );
    for (const seat of match.toMove)
      await owners[seat].move(match, (await owners[seat].read(match)).legalMoves[0]);
    const [spectators, guests] = [await operator(server).events(match), await guest.events(match)];
    await host.act(match, 'resign');
    const closing = (await host.events(match)).slice(-2);

    for (const [index, hook] of hooks.entries()) {
      await hook.settled();
      for (const { id } of await hook.deliveries())
        await owners[index].post(`${hook.path}/deliveries/${id}/retry`);
      await hook.settled();
      const sent = hook.requests
        .map(({ body }) => body.data)
        .sort((one, other) => one.version - other.version);
      expect(sent).toEqual(
        [...(index === 1 ? guests : spectators), ...closing].flatMap((event) => [event, event]),
      );
      await owners[index].send('DELETE', hook.path);
    }
  },
);

it("sends a seat's secrets no more once the view has been narrowed", async () => {
  const player = await signUp(server);
  const hook = await subscribe(player, { view: 'seat', eventTypes: ['CardsDrawn'] });
  await player.create({ options: { starter: 0 } });
  await hook.settled();
  await player.ok('PATCH', hook.path, { view: 'spectator' });
  for (const { id } of await hook.deliveries())
    await player.post(`${hook.path}/deliveries/${id}/retry`);
  await hook.settled();
  expect(hook.requests.filter(({ raw }) => raw.includes('"cards"'))).toHaveLength(1);
  expect(
    verdict(await player.post(`${hook.path}/recover`, { since: '0000-01-01T00:00:00Z' })),
  ).toBe('422 invalid-request');
});

it('says that a match was rated', async () => {
  const [host, guest] = [await signUp(server), await signUp(server)];
  const hook = await subscribe(host, { eventTypes: ['MatchEnded'] });
  await guest.act(await pair(host, guest), 'resign');
  await hook.settled();
  expect(hook.requests.map(({ body }) => body.match.rated)).toEqual([true]);
});

it('logs each attempt, fails when the schedule runs out, and recovers', async () => {
  const player = await signUp(server);
  const hook = await subscribe(player, { answer: () => 500 });
  const { body: ping } = await player.post(`${hook.path}/test`);
  await hook.settled();
  const attempt = { at: expect.any(String), status: 500, error: 'The receiver answered 500.' };
  expect(await hook.deliveries()).toMatchObject([
    { id: ping.id, status: 'failed', attempts: [attempt, attempt], nextAttemptAt: null },
  ]);

  hook.answer = () => 200;
  expect(
    await player.ok('POST', `${hook.path}/recover`, { since: '2999-01-01T00:00:00Z' }),
  ).toEqual({ count: 0 });
  expect(await player.ok('POST', `${hook.path}/recover`, { since: ping.createdAt })).toEqual({
    count: 1,
  });
  await hook.settled();
  expect(hook.requests.map(({ id, status }) => [id, status])).toEqual(
    [500, 500, 200].map((status) => [ping.id, status]),
  );
});

it('refuses an address that is not allowed, a bad filter, and an eleventh endpoint', async () => {
  const player = await signUp(server);
  const { url } = await startReceiver();
  const create = (fields) => player.post('/v1/webhooks', { url, ...fields });
  const refused = await create({ url: url.replace('127.0.0.1', '127.0.0.2') });
  expect([verdict(refused), refused.body.detail]).toEqual([
    '422 invalid-request',
    expect.stringContaining('GEMFALL_WEBHOOK_ALLOW'),
  ]);
  expect(verdict(await create({ eventTypes: ['MatchEnd'] }))).toBe('422 invalid-request');
  expect(verdict(await operator(server).post('/v1/webhooks', { url, view: 'seat' }))).toBe(
    '422 invalid-request',
  );
  const answers = await Promise.all(Array.from({ length: 12 }, () => create()));
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(10);
});

it('queues nothing for an endpoint that is paused or deleted, or for a refused command', async () => {
  const [host, guest] = [await signUp(server), await signUp(server)];
  const match = await pair(host, guest, { options: { starter: 0 } });
  const [live, paused, deleted] = [
    await subscribe(host),
    await subscribe(host),
    await subscribe(host),
  ];
  await host.ok('PATCH', paused.path, { enabled: false });
  await host.ok('DELETE', deleted.path);
  expect(verdict(await guest.post(`/v1/matches/${match.id}/moves`, { type: 'pass' }))).toBe(
    '409 not-your-turn',
  );
  await host.move(match, { type: 'pass' });
  await live.settled();
  expect([live, paused, deleted].map(({ requests }) => requests.length)).toEqual([2, 0, 0]);
  expect([await paused.deliveries(), verdict(await host.get(deleted.path))]).toEqual([
    [],
    '404 not-found',
  ]);
});

it('is understood by the example receiver, which drops repeats and forgeries', async () => {
  const player = await signUp(server, 'Me');
  const hook = await subscribe(player, { eventTypes: ['MatchEnded'] });
  const example = launch(process.execPath, ['examples/receiver.mjs'], {
    env: { WEBHOOK_SECRET: hook.secret, RECEIVER_PORT: '0' },
  });
  const [url] = await example.prints(/http:\S+/);
  await player.ok('PATCH', hook.path, { url });
  await player.act(await player.create(), 'resign');
  await hook.settled();
  await player.post(`${hook.path}/deliveries/${(await hook.deliveries())[0].id}/retry`);
  await hook.settled();
  expect((await fetch(url, { method: 'POST', body: '{"type":"Ping"}' })).status).toBe(401);
  expect((await example.kill()).stdout.split('\n').slice(1)).toEqual([
    'the basic computer beat Me at gwent (resigned)',
    '',
  ]);
});

itOnPostgres(
  'disables an endpoint after five days of failure, and prunes what is old',
  async () => {
    const query = (text, values) => sql(settings.DATABASE_URL, text, values);
    const player = await signUp(server);
    const hook = await subscribe(player, { answer: () => 500 });
    await player.post(`${hook.path}/test`);
    await hook.settled();
    // One old failure, and a quiet month after it, is no run of failures.
    await query(
      "UPDATE webhook_endpoints SET failing_since = now() - interval '30 days', last_failed_at = now() - interval '27 days'",
    );
    await player.post(`${hook.path}/deliveries/${(await hook.deliveries())[0].id}/retry`);
    await hook.settled();
    expect((await player.ok('GET', hook.path)).enabled).toBe(true);

    await query(
      "UPDATE webhook_endpoints SET failing_since = now() - interval '5 days', last_failed_at = now() - interval '1 day' WHERE id = $1",
      [hook.id],
    );
    await player.post(`${hook.path}/test`);
    await hook.settled();
    expect(await player.ok('GET', hook.path)).toMatchObject({
      enabled: false,
      disabledReason: expect.stringContaining('five days'),
    });

    const [newer, older] = await hook.deliveries();
    const age = 'UPDATE webhook_deliveries SET finished_at = now() - $2::interval WHERE id = $1';
    await query(age, [older.id, '31 days']);
    await query(age, [newer.id, '29 days']);
    await query(
      `INSERT INTO idempotency_keys SELECT 'c', age, 'f', gen_random_uuid(), now() - age::interval FROM unnest('{24 hours,2 days}'::text[]) AS age`,
    );
    await serve(settings);
    await until(async () => (await hook.deliveries()).length === 1);
    expect([await hook.deliveries(), await query('SELECT key FROM idempotency_keys')]).toEqual([
      [expect.objectContaining({ id: newer.id })],
      [{ key: '24 hours' }],
    ]);
  },
);
