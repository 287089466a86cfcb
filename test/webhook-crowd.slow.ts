import { emptyDatabase, pair, serve, signUp, until } from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

afterAll(stopReceivers);

it('sends a healthy receiver 8 events at once while 600 others hang', async () => {
  const server = await serve({ ...(await emptyDatabase()), ...TO_LOOPBACK });
  const hanging = await startReceiver(() => undefined);
  const owners = await Promise.all(Array.from({ length: 60 }, () => signUp(server)));
  for (const owner of owners) {
    const webhook = () => owner.ok('POST', '/v1/webhooks', { url: hanging.url });
    await Promise.all(Array.from({ length: 10 }, webhook));
  }
  await Promise.all(owners.map((owner) => owner.create()));
  await until(() => hanging.requests.length >= 600);

  // After its first answer this receiver gives none, so what it then holds was sent side by side.
  const healthy = await startReceiver(() => (healthy.requests.length === 1 ? 204 : undefined));
  const [host, guest] = [await signUp(server), await signUp(server)];
  const { id } = await host.ok('POST', '/v1/webhooks', { url: healthy.url });
  await pair(host, guest);
  await until(() => healthy.requests.length === 9);
  const { items } = await host.ok('GET', `/v1/webhooks/${id}/deliveries`);
  expect(items.flatMap(({ attempts }) => attempts.map(({ status }) => status))).toEqual([204]);
});
