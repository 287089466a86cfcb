// Who can stop a player's webhook: whoever replaces the token, and the operator.
import { GemfallClient } from '#client';
import {
  Caller,
  emptyDatabase,
  hosted,
  operator,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

let server;
beforeAll(async () => {
  const retries = { GEMFALL_WEBHOOK_RETRY_SECONDS: Array(20).fill(1).join() };
  server = await hosted({ ...(await emptyDatabase()), ...TO_LOOPBACK, ...retries });
});
afterAll(stopReceivers);

async function subscribe(owner, view, answer) {
  const receiver = await startReceiver(answer);
  const request = { url: receiver.url, view, eventTypes: ['MatchCreated'] };
  const { id } = await owner.ok('POST', '/v1/webhooks', request);
  return Object.assign(receiver, { id, path: `/v1/webhooks/${id}` });
}

const REPLACE = {
  player: (player) => player.ok('POST', '/v1/me/token'),
  operator: ({ id }) => operator(server).ok('POST', `/v1/players/${id}/token`),
};

it.each(Object.keys(REPLACE))(
  "pauses a seat's webhook, and its retries, when the %s replaces the token",
  async (who) => {
    const [old, bystander] = [await signUp(server), await signUp(server)];
    const seat = await subscribe(old, 'seat', () => 500);
    const spectator = await subscribe(old, 'spectator', () => 500);
    const another = await subscribe(bystander, 'seat');
    const before = await old.create();
    await until(() => seat.requests.length > 0);

    const owner = new Caller(server, await REPLACE[who](old));
    const [sent, retried] = [seat.requests.length, spectator.requests.length];
    // The spectator's retries keep the time: two of them span one that the seat's was due for.
    await until(() => spectator.requests.length >= retried + 2);
    await owner.create();
    expect(seat.requests).toHaveLength(sent);
    expect(await owner.ok('GET', seat.path)).toMatchObject({
      enabled: false,
      disabledReason: expect.stringContaining('token was replaced'),
    });
    expect((await bystander.ok('GET', another.path)).enabled).toBe(true);

    seat.answer = () => 204;
    expect((await owner.ok('PATCH', seat.path, { enabled: true })).disabledReason).toBeNull();
    await until(() => seat.requests.length > sent);
    const { items } = await owner.ok('GET', `${seat.path}/deliveries`);
    expect(items.map(({ matchId }) => matchId)).toEqual([before.id]);
  },
);

it('lets a replaced token start no seat webhook while the server still trusts it', async () => {
  const old = await signUp(server);
  const [seat, spectator] = [await subscribe(old, 'seat'), await subscribe(old, 'spectator')];
  const listed = () => operator(server).ok('GET', `/v1/player-webhooks?player=${old.id}`);
  const replacing = REPLACE.operator(old);
  await until(async () => (await listed()).items.some(({ enabled }) => !enabled));
  const answers = await Promise.all([
    old.send('PATCH', seat.path, { enabled: true }),
    old.send('PATCH', spectator.path, { view: 'seat' }),
    old.post('/v1/webhooks', { url: seat.url, view: 'seat' }),
  ]);
  expect(answers.map(verdict)).toEqual(Array(3).fill('401 unauthenticated'));
  await replacing;
});

it('leaves no seat webhook on, whatever the old token sends during its replacement', async () => {
  const old = await signUp(server);
  const [seat, spectator] = [await subscribe(old, 'seat'), await subscribe(old, 'spectator')];
  const insist = async (...request) => {
    while ((await old.send(...request)).status !== 401);
  };
  const [issued] = await Promise.all([
    REPLACE.operator(old),
    insist('PATCH', seat.path, { enabled: true }),
    insist('PATCH', spectator.path, { view: 'seat', enabled: true }),
    insist('POST', '/v1/webhooks', { url: seat.url, view: 'seat' }),
  ]);
  const { items } = await new Caller(server, issued).ok('GET', '/v1/webhooks');
  expect(items.filter(({ view, enabled }) => view === 'seat' && enabled)).toEqual([]);
});

it("lets the operator list, disable and delete players' webhooks, and see no secret", async () => {
  const [player, boss] = [await signUp(server), operator(server)];
  const own = await subscribe(boss, 'spectator');
  const [first, second] = [await subscribe(player, 'seat'), await subscribe(player, 'spectator')];
  const url = `${first.url.replace('//', '//bot:hush@')}?key=hush`;
  await player.ok('PATCH', first.path, { url });

  const list = `/v1/player-webhooks?player=${player.id}&limit=1`;
  const page = await boss.ok('GET', list);
  expect(page.items).toMatchObject([{ id: second.id }]);
  expect(await boss.ok('GET', `${list}&cursor=${page.next}`)).toEqual({
    items: [{ ...(await player.ok('GET', first.path)), url: first.url, playerId: player.id }],
    next: null,
  });
  const { text } = await boss.get('/v1/player-webhooks');
  expect(text).toContain(first.id);
  expect(text).not.toMatch(new RegExp(`whsec_|hush|${own.id}`));
  expect((await boss.ok('GET', '/v1/webhooks')).items).toMatchObject([{ id: own.id }]);

  await boss.ok('POST', `/v1/player-webhooks/${first.id}/disable`);
  await boss.ok('DELETE', `/v1/player-webhooks/${second.id}`);
  expect((await player.ok('GET', '/v1/webhooks')).items).toMatchObject([
    { id: first.id, enabled: false, disabledReason: 'The operator disabled it.' },
  ]);
  for (const id of [second.id, own.id, 'nonsense'])
    expect(verdict(await boss.send('DELETE', `/v1/player-webhooks/${id}`))).toBe('404 not-found');
});

it('lets the typed client manage a webhook, as its owner and as the operator', async () => {
  const [player, receiver] = [await signUp(server), await startReceiver()];
  const client = new GemfallClient({ server: server.url, token: player.token });
  const [{ webhooks }, { playerWebhooks }] = [client, client.as(operator(server).token)];
  const { id, secret } = await webhooks.create({ url: receiver.url });
  expect((await webhooks.rotateSecret(id)).secret).not.toBe(secret);

  const ping = await webhooks.ping(id);
  await until(
    async () => (await webhooks.deliveries(id, { status: 'delivered' })).items.length > 0,
  );
  await webhooks.retry(id, ping.id);
  await until(() => receiver.requests.length === 2);
  expect(await webhooks.recover(id, { since: ping.createdAt })).toEqual({ count: 0 });

  await playerWebhooks.disable(id);
  expect((await webhooks.read(id)).enabled).toBe(false);
  expect((await webhooks.change(id, { enabled: true })).enabled).toBe(true);
  const other = await webhooks.create({ url: receiver.url });
  await webhooks.delete(id);
  expect((await playerWebhooks.list({ player: player.id })).items).toMatchObject([
    { id: other.id },
  ]);
  await playerWebhooks.delete(other.id);
  expect(await webhooks.list()).toEqual([]);
});
