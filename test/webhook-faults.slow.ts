import { emptyDatabase, itOnPostgres, serve, signUp, sql, until } from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

afterAll(stopReceivers);

/** Misbehaves the first time that it is sent each delivery. */
function atFirst(misbehave) {
  const seen = new Set();
  return ({ id }, response) => (seen.has(id) ? 204 : (seen.add(id), misbehave(response)));
}

itOnPostgres(
  'gets every event to every live endpoint, through bad receivers and a kill -9',
  async () => {
    const settings = {
      ...(await emptyDatabase()),
      ...TO_LOOPBACK,
      GEMFALL_WEBHOOK_RETRY_SECONDS: '0.1,0.1,0.1',
    };
    const doomed = await serve(settings);
    let player = await signUp(doomed);
    const elsewhere = await startReceiver();
    const receivers = {
      healthy: await startReceiver(),
      failing: await startReceiver(atFirst(() => 500)),
      hanging: await startReceiver(() => undefined),
      redirecting: await startReceiver(
        atFirst((response) => void response.writeHead(307, { location: elsewhere.url }).end()),
      ),
      busy: await startReceiver(
        atFirst((response) => void response.writeHead(429, { 'retry-after': '2' }).end()),
      ),
      gone: await startReceiver(() => 410),
    };
    for (const receiver of Object.values(receivers))
      receiver.id = (await player.ok('POST', '/v1/webhooks', { url: receiver.url })).id;
    const { gone, ...live } = receivers;

    // The hanging receiver holds its 8 requests, so the kill comes in mid-delivery.
    const match = await player.create({ options: { starter: 0 } });
    await until(() => live.hanging.requests.length === 8 && live.healthy.requests.length === 8);
    player = player.at(await serve(settings));
    await doomed.kill('SIGKILL');
    live.hanging.answer = () => 204;
    const third = player.at(await serve(settings));

    // This append fails at its commit, after its deliveries have been written.
    await sql(
      settings.DATABASE_URL,
      `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END';
    CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON events INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.type = 'PlayerResigned') EXECUTE FUNCTION fail()`,
    );
    expect((await player.post(`/v1/matches/${match.id}/resign`)).status).toBe(500);
    await player.move(match, match.legalMoves[0]);
    await third.playOut(match);

    const hashes = (await player.events(match)).map(({ hash }) => hash).sort();
    await until(
      async () =>
        (
          await sql(
            settings.DATABASE_URL,
            "SELECT FROM webhook_deliveries WHERE status = 'pending' AND endpoint_id <> $1",
            [gone.id],
          )
        ).length === 0,
    );
    for (const { requests } of Object.values(live)) {
      const distinct = (list, of) => [...new Set(list.map(of))].sort();
      expect(
        distinct(
          requests.filter(({ status }) => status === 204),
          ({ body }) => body.data.hash,
        ),
      ).toEqual(hashes);
      expect(distinct(requests, ({ id, body }) => id + body.data.hash)).toHaveLength(hashes.length);
    }
    const [refused, accepted] = live.busy.requests.filter(
      ({ id }) => id === live.busy.requests.at(-1).id,
    );
    expect(accepted.at - refused.at).toBeGreaterThanOrEqual(1990);
    expect(elsewhere.requests).toEqual([]);
    expect(await player.ok('GET', `/v1/webhooks/${gone.id}`)).toMatchObject({
      enabled: false,
      disabledReason: expect.stringContaining('410'),
    });
    expect(gone.requests.length).toBeLessThanOrEqual(8);
  },
);
