// The typed client with a server of the last release, alone and among new ones.
import { randomUUID } from 'node:crypto';
import { emptyDatabase, serve, signUp } from '../support/index.js';
import { startLyingProxy } from '../support/lying-proxy.js';
import { provingClient } from '../support/proving-client.js';
import { serveReleased } from './released.js';

const OPEN = { game: 'rpsls', opponent: { type: 'open' } };
const JOIN = 'POST /v1/matches/:id/join';
const NO_ENTROPY = { status: 'holds', entropyFrom: [], kept: { entropy: null } };

let old, server, balancer, ann, bob;
beforeAll(async () => {
  const settings = await emptyDatabase();
  old = await serveReleased(settings);
  server = await serve(settings);
  balancer = await startLyingProxy(server);
  [ann, bob] = [await signUp(server), await signUp(server)];
});
beforeEach(() => balancer.reset());
afterAll(() => balancer.stop());

const toOld = (request, forward) => forward(request, old);

it('plays at an old server, and says that nothing was signed and no entropy taken', async () => {
  const [host, guest] = [provingClient(old, ann), provingClient(old, bob)];
  const match = await guest.join((await host.create(OPEN)).id);
  const unsigned = { ...NO_ENTROPY, signature: 'absent' };
  expect(await guest.resigned(match)).toMatchObject(unsigned);
  expect(await host.verdictOn(await host.read(match.id))).toMatchObject(unsigned);
});

it.each([
  ['old', 'old'],
  ['old', 'new'],
])("gives a caller's key one match, at %s and then at %s servers", async (...order) => {
  const [creating, joining] = [{ idempotencyKey: randomUUID() }, { idempotencyKey: randomUUID() }];
  const servers = order.map((age) => (age === 'old' ? old : server));
  const ids = [(await provingClient(old, ann).create(OPEN, creating)).id];
  for (const at of servers) ids.push((await provingClient(at, ann).create(OPEN, creating)).id);
  for (const at of servers) ids.push((await provingClient(at, bob).join(ids[0], joining)).id);
  expect(new Set(ids).size).toBe(1);
});

it('plays when a new server has dealt, and an old one gets the match and the join', async () => {
  for (const route of ['POST /v1/matches', JOIN]) balancer.on(route, toOld);
  const [host, guest] = [provingClient(balancer, ann), provingClient(balancer, bob)];
  const match = await guest.join((await host.create(OPEN)).id);
  expect(await guest.resigned(match)).toMatchObject({ ...NO_ENTROPY, signature: 'good' });
  expect(await host.verdictOn(await host.read(match.id))).toMatchObject(NO_ENTROPY);
});

it("joins once when an old server's answer is lost, and a new one gets the copy", async () => {
  balancer.on(JOIN, async (request, forward) => {
    if (balancer.sent(JOIN).length > 1) return forward(request);
    await toOld(request, forward);
    throw new Error('Lost.');
  });
  const guest = provingClient(balancer, bob);
  const match = await guest.join((await ann.create(OPEN)).id);
  expect(await guest.resigned(match)).toMatchObject(NO_ENTROPY);
});

it('proves the deal when an old server gets only the copy of a creation, and the export', async () => {
  const route = 'POST /v1/matches';
  balancer.on(route, async (request, forward) => {
    const { length } = balancer.sent(route);
    const answer = await forward(request, length === 2 ? old : server);
    return length === 1 ? Promise.reject(new Error('Lost.')) : answer;
  });
  balancer.on('GET /v1/matches/:id/export', (request, forward) =>
    forward(request, request.path.includes('signed') ? old : server),
  );
  const client = provingClient(balancer, ann);
  const verdict = await client.resigned(await client.create({ game: 'rpsls' }));
  expect(verdict).toMatchObject({ status: 'holds', signature: 'absent', kept: { entropy: 0 } });
});

it("joins once when a new server's answer is lost, and an old one gets the copy", async () => {
  balancer.on(JOIN, async (request, forward) => {
    const { length } = balancer.sent(JOIN);
    const answer = await forward(request, length === 2 ? old : server);
    return length === 1 ? Promise.reject(new Error('Lost.')) : answer;
  });
  const guest = provingClient(balancer, bob);
  const match = await guest.join((await ann.create(OPEN)).id);
  expect(await guest.resigned(match)).toMatchObject({ status: 'holds', entropyFrom: [1] });
});
