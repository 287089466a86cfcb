import { randomUUID } from 'node:crypto';
import { GemfallClient } from '#client';
import { emptyDatabase, hosted, OPERATOR_TOKEN, pair, signUp, until } from './support/index.js';
import { startLyingProxy } from './support/lying-proxy.js';
import { provingClient } from './support/proving-client.js';

const RPSLS = { game: 'rpsls', options: { rounds: 9 } };
const OPEN = { ...RPSLS, opponent: { type: 'open' } };
const ROCK = { type: 'throw', shape: 'rock' };

let server, proxy, ann, bob;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  proxy = await startLyingProxy(server);
});
beforeEach(async () => {
  proxy.reset();
  [ann, bob] = [await signUp(server), await signUp(server)];
});
afterAll(() => proxy.stop());

const proved = (seat, entropyFrom) => ({
  status: 'holds',
  signature: 'good',
  entropyFrom,
  kept: { seedCommitment: true, entropy: seat, firstHash: seat === 1 },
});

describe('with an honest server', () => {
  it('deals before it sends entropy, and proves the match once', async () => {
    const client = provingClient(proxy, ann);
    const match = await client.create(RPSLS);
    const [first, second] = proxy.asked;
    expect([first.route, first.body, second.route]).toEqual([
      'POST /v1/deals',
      undefined,
      'POST /v1/matches',
    ]);
    expect(second.body.entropy).toMatch(/^[\da-f]{32}$/);
    const { seedCommitment, version, hash } = match;
    const { entropy } = second.body;
    expect(client.proofs.kept(match.id)).toMatchObject({
      seat: 0,
      seedCommitment,
      entropy,
      version,
      hash,
    });
    await client.receiptOf(match);

    const verdict = await client.resigned(match);
    expect(verdict).toMatchObject({ ...proved(0, [0]), receiptVersion: verdict.version });
    await client.read(match.id);
    expect(await client.proofs.check(match.id)).toMatchObject({
      ...proved(0, [0]),
      receiptSignature: 'good',
    });
    expect(client.verdicts).toHaveLength(1);
  });

  it('brings both entropies to a match, and to its rematch', async () => {
    const [host, guest] = [provingClient(server, ann), provingClient(server, bob)];
    const match = await guest.join((await host.create(OPEN)).id);
    expect(await guest.resigned(match)).toMatchObject(proved(1, [0, 1]));
    expect(await host.verdictOn(await host.read(match.id))).toMatchObject(proved(0, [0, 1]));

    const offer = await guest.rematch(match.id);
    expect((await guest.rematch(match.id)).id).toBe(offer.id);
    expect(await host.resigned(await host.rematch(match.id))).toMatchObject(proved(1, [0, 1]));
    expect(await guest.verdictOn(await guest.read(offer.id))).toMatchObject(proved(0, [0, 1]));
  });

  it('accuses nobody when offers of a rematch cross', async () => {
    const played = await ann.act(await pair(ann, bob, RPSLS), 'resign');
    const clients = [provingClient(server, ann), provingClient(server, bob)];
    const [{ id }] = await Promise.all(
      [...clients, ...clients].map((one) => one.rematch(played.id)),
    );
    await ann.act({ id }, 'resign');
    for (const client of clients) {
      await client.verdictOn(await client.read(id));
      expect(client.verdicts.map(({ status }) => status)).toEqual(['holds']);
    }
  });

  it.each(['offer', 'accept', 'withdrawal'])(
    'accuses nobody when its rematch is overtaken from elsewhere (%s)',
    async (rival) => {
      const played = await ann.act(await pair(ann, bob, RPSLS), 'resign');
      const offer = rival === 'offer' ? undefined : await bob.act(played, 'rematch');
      let overtaking;
      proxy.on('POST /v1/matches/:id/rematch', async (request, forward) => {
        await (overtaking ??=
          rival === 'withdrawal'
            ? bob.act(offer, 'cancel')
            : provingClient(server, ann).rematch(played.id));
        return forward(request);
      });
      const client = provingClient(proxy, ann);
      const match = await client.rematch(played.id);
      await client.verdictOn(await client[rival === 'accept' ? 'resign' : 'cancel'](match.id));
      expect(client.verdicts).toMatchObject([{ status: 'holds', kept: { entropy: null } }]);
    },
  );

  describe.each([true, false])('with socket: %s', (socket) => {
    it.each(['stream', 'watchMine'])(
      'keeps and checks a match that it only saw by %s',
      async (way) => {
        const client = provingClient(server, ann, { socket });
        await Promise.all([ann, bob].map((one) => one.ok('POST', '/v1/seeks', { game: 'rpsls' })));
        const match = await until(async () => (await ann.ok('GET', '/v1/matches')).items[0]);
        const stop = new AbortController();
        const watch = way === 'stream' ? client.stream(match.id, stop) : client.watchMine(stop);
        const watching = (async () => {
          while (!(await watch.next()).done);
        })().catch(() => null);
        await until(() => client.proofs.kept(match.id));
        await bob.act(match, 'resign');
        const verdict = await client.verdictOn(match);
        stop.abort();
        await watching;
        expect(verdict).toMatchObject({ ...proved(null, []), receiptVersion: verdict.version });
      },
    );
  });

  it("keeps nothing of others' matches, or of its own from the past", async () => {
    const past = await ann.act(await ann.create(RPSLS), 'resign');
    const others = await bob.create({ ...RPSLS, visibility: 'public' });
    const client = provingClient(proxy, ann);
    for (const { id } of [past, others])
      expect(client.proofs.kept((await client.read(id)).id)).toBeUndefined();
    expect(proxy.asked).toHaveLength(2);
  });

  it('goes on after a restart from what its store holds, as JSON', async () => {
    const texts = new Map();
    const store = {
      get: (id) => JSON.parse(texts.get(id) ?? 'null'),
      set: (id, kept) => texts.set(id, JSON.stringify(kept)),
    };
    const match = await provingClient(server, ann, { proof: { store } }).create(RPSLS);
    await ann.act(match, 'resign');
    const later = provingClient(server, ann, { proof: { store } });
    expect(await later.verdictOn(await later.read(match.id))).toMatchObject(proved(0, [0]));
  });

  it('plays and proves although its store fails, and no receipt ever comes', async () => {
    const fail = () => {
      throw new Error('The disk is full.');
    };
    proxy.on('GET /v1/matches/:id/receipt', () => new Promise(() => null));
    const onRetry = jest.fn();
    const client = provingClient(proxy, ann, {
      onRetry,
      proof: { store: { get: fail, set: fail } },
    });
    const match = await client.move((await client.create(RPSLS)).id, ROCK);
    expect(await client.resigned(match)).toMatchObject(proved(0, [0]));
    expect(onRetry).not.toHaveBeenCalled();
  });

  it('asks for at most one receipt a second, however many matches move', async () => {
    const [client, start] = [provingClient(proxy, ann), Date.now()];
    const play = async () => client.move((await client.create(RPSLS)).id, ROCK);
    await Promise.all(Array.from({ length: 20 }, play));
    const receipts = await until(() => proxy.sent('GET /v1/matches/:id/receipt').length);
    expect(receipts).toBeLessThanOrEqual(1 + (Date.now() - start) / 1000);
  });
});

describe('a program that knows nothing of proof', () => {
  it('gets the same match for its own key, in any process, and no accusation', async () => {
    const again = async (player, work) => {
      const [options, clients] = [
        { idempotencyKey: randomUUID() },
        [0, 1, 2].map(() => provingClient(server, player)),
      ];
      const copies = await Promise.all(clients.slice(1).map((client) => work(client, options)));
      copies.push(await work(clients[0], options), await work(clients[1], options));
      copies.push(
        await work(
          new GemfallClient({ server: server.url, token: player.token, proof: false }),
          options,
        ),
      );
      expect(new Set(copies.map(({ id }) => id)).size).toBe(1);
      return { id: copies[0].id, clients };
    };
    const created = await again(ann, (client, key) => client.create(OPEN, key));
    const joined = await again(bob, (client, key) => client.join(created.id, key));
    await ann.act(created, 'resign');
    const offered = await again(ann, (client, key) => client.rematch(created.id, key));
    const accepted = await again(bob, (client, key) => client.rematch(created.id, key));
    await ann.act(offered, 'resign');
    for (const { id, clients } of [created, joined, offered, accepted]) {
      const verdicts = await Promise.all(
        clients.map(async (one) => one.verdictOn(await one.read(id))),
      );
      expect(verdicts).toMatchObject(Array(3).fill({ status: 'holds', entropyFrom: [0, 1] }));
      expect(verdicts.filter(({ kept }) => kept.entropy !== null)).toHaveLength(1);
    }
  });

  it('is still refused a key that it uses for something else', async () => {
    const [client, key] = [provingClient(server, ann), { idempotencyKey: randomUUID() }];
    await client.create(RPSLS, key);
    const reused = { code: 'idempotency-key-reused' };
    await expect(client.create(OPEN, key)).rejects.toMatchObject(reused);
    await expect(client.join((await bob.create(OPEN)).id, key)).rejects.toMatchObject(reused);
  });

  it('has its seed, its deal and its entropy respected', async () => {
    const client = provingClient(proxy, ann);
    const deal = await client.deal();
    const seeded = await client.create({ ...RPSLS, seed: 'mine' });
    const dealt = await client.create({ ...RPSLS, deal: deal.id, entropy: 'a' });
    await client.create({ ...RPSLS, entropy: 'b' });
    await client.join((await bob.create(OPEN)).id, { entropy: 'c' });
    expect(proxy.sent('POST /v1/matches').map(({ body }) => body)).toEqual([
      { ...RPSLS, seed: 'mine' },
      { ...RPSLS, deal: deal.id, entropy: 'a' },
      { ...RPSLS, deal: expect.any(String), entropy: 'b' },
    ]);
    expect(proxy.sent('POST /v1/matches/:id/join')[0].body).toEqual({ entropy: 'c' });
    expect(await client.resigned(seeded)).toMatchObject(proved(null, []));
    expect(await client.resigned(dealt)).toMatchObject(proved(0, [0]));
    await expect(client.create({ ...RPSLS, deal: deal.id })).rejects.toMatchObject({ status: 422 });
  });

  it('meets the refusals that it did, and can still be the operator', async () => {
    const taken = await pair(ann, bob, RPSLS);
    const late = provingClient(server, await signUp(server));
    await expect(late.join(taken.id)).rejects.toMatchObject({ code: 'seat-taken' });
    const seats = [ann, bob].map(({ id }) => ({ type: 'player', id }));
    const operator = late.as(OPERATOR_TOKEN);
    expect(await operator.create({ ...RPSLS, seats })).toMatchObject({ status: 'playing' });
  });

  it('rides out a lost deal and a lost answer, and stops when it is told to', async () => {
    for (const route of ['POST /v1/deals', 'POST /v1/matches']) {
      proxy.on(route, async (request, forward) => {
        const answer = await forward(request);
        return proxy.sent(route).length > 1 ? answer : Promise.reject(new Error('Lost.'));
      });
    }
    const client = provingClient(proxy, ann);
    expect(await client.resigned(await client.create(RPSLS))).toMatchObject(proved(0, [0]));
    const stop = new AbortController();
    proxy.on('POST /v1/deals', () => new Promise(() => stop.abort()));
    await expect(client.create(RPSLS, stop)).rejects.toMatchObject({ name: 'AbortError' });
    expect((await client.list()).items).toHaveLength(1);
  });

  it('sends only what it is told to with proof: false', async () => {
    const client = new GemfallClient({ server: proxy.url, token: ann.token, proof: false });
    const { id } = await client.resign((await client.create(RPSLS)).id);
    expect(proxy.asked.map(({ body }) => body)).toEqual([RPSLS, undefined]);
    expect(client.proofs.kept(id)).toBeUndefined();
  });
});
