import { Readable } from 'node:stream';
import { startReceiver, stopReceivers } from '../../../../test/support/receiver.mjs';
import { WebhookSender } from './webhook-sender.js';

afterAll(stopReceivers);

const message = { headers: {}, body: '{}' };
const post = (url, allowed = ['127.0.0.0/8'], attemptMs) =>
  new WebhookSender(allowed, attemptMs).post(url, message);

it.each(['127.0.0.1', 'localhost'])('connects to %s only if that is allowed', async (host) => {
  const receiver = await startReceiver();
  const url = receiver.url.replace('127.0.0.1', host);
  expect([(await post(url, [])).error, receiver.requests]).toEqual([
    expect.stringContaining('GEMFALL_WEBHOOK_ALLOW'),
    [],
  ]);
  expect(await post(url)).toEqual({ status: 204, error: null });
});

it('follows no redirect', async () => {
  const target = await startReceiver();
  const { url } = await startReceiver(
    (_, response) => void response.writeHead(307, { location: target.url }).end(),
  );
  expect([await post(url), target.requests]).toMatchObject([
    { status: 307, error: expect.stringContaining('redirects') },
    [],
  ]);
});

it('gives up on a receiver that hangs', async () => {
  const { url } = await startReceiver(() => undefined);
  expect(await post(url, undefined, 100)).toEqual({
    status: null,
    error: 'No answer within 0.1 seconds.',
  });
});

it('stops reading an endless answer, whose status still counts', async () => {
  const endless = new Readable({ read: () => endless.push('x'.repeat(1000)) });
  const { url } = await startReceiver((_, response) => void endless.pipe(response));
  expect(await post(url, undefined, 3_600_000)).toEqual({ status: 200, error: null });
});
