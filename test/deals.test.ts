// A deal commits the server to a seed, and players then add their entropy.
import { createHash, randomUUID } from 'node:crypto';
import { verify } from '#games';
import { emptyDatabase, operator, pair, serve, signUp, verdict } from './support/index.js';

const OPEN = { opponent: { type: 'open' } };

let server, ann, bob;
beforeAll(async () => {
  server = await serve({
    ...(await emptyDatabase()),
    GEMFALL_GAMES: 'examples/four-in-a-row.ts',
    GEMFALL_LOG_LEVEL: 'debug',
  });
  [ann, bob] = [await signUp(server, 'Ann'), await signUp(server, 'Bob')];
});

const dealFor = (player) => player.ok('POST', '/v1/deals');
const dealt = async (player, terms) =>
  player.create({ deal: (await dealFor(player)).id, ...terms });
const create = (player, terms, headers) =>
  player.post('/v1/matches', { game: 'gwent', ...terms }, headers);
const join = (player, { id }, body) => player.post(`/v1/matches/${id}/join`, body);
const rematch = (player, { id }, body, headers) =>
  player.post(`/v1/matches/${id}/rematch`, body, headers);
const faultOf = ({ status, body }) => `${status} ${body.errors?.[0].pointer}`;

/** Ends a match, and gives its export, which has to hold. */
async function proofOf(match) {
  await ann.act(match, 'resign');
  const file = await ann.ok('GET', `/v1/matches/${match.id}/export`);
  expect(verify(file)).toMatchObject({ status: 'holds' });
  return file;
}
const entropyIn = ({ events }) => events.slice(0, 2).map(({ data }) => data.entropy);

describe('a deal', () => {
  it.each(['gwent', 'gwent-full', 'rpsls', 'four-in-a-row'])(
    'gives a rated match of %s the seed that it committed to',
    async (game) => {
      const answer = await ann.post('/v1/deals');
      const { id, seedCommitment } = answer.body;
      expect([answer.status, answer.body]).toEqual([201, { id, seedCommitment }]);
      const match = await ann.create({ game, ...OPEN, deal: id, entropy: 'a' });
      const joined = await join(bob, match, { entropy: 'b' });
      expect(joined.body).toMatchObject({ status: 'playing', seedCommitment, rated: true });

      const early = JSON.stringify([answer.body, match, joined.body, await ann.events(match)]);
      const [{ seed }] = await Promise.all([ann.playOut(match), bob.playOut(match)]);
      const hash = createHash('sha256').update(`gemfall/commit/${seed}`);
      expect(hash.digest('hex')).toBe(seedCommitment);
      expect(early + server.stderr).not.toContain(seed);
      const file = await ann.ok('GET', `/v1/matches/${match.id}/export`);
      expect(entropyIn(file)).toEqual(['a', 'b']);
      if (game !== 'four-in-a-row') expect(verify(file).status).toBe('holds');
    },
  );

  it('is good against the computer', async () => {
    const match = await dealt(ann, { entropy: 'a' });
    expect(match).toMatchObject({ status: 'playing', rated: false });
    expect(entropyIn(await proofOf(match))).toEqual(['a', undefined]);
  });

  it('writes a match in the latest format even if nobody brings entropy', async () => {
    const match = await dealt(ann, { ...OPEN, entropy: null });
    await join(bob, match, { entropy: null });
    expect((await proofOf(match)).formatVersion).toBe(3);
  });

  it('is good once, for its own player, and outlasts refusals', async () => {
    const { id: deal } = await dealFor(ann);
    const seats = [{ type: 'computer' }, { type: 'computer' }];
    const key = { 'idempotency-key': randomUUID() };
    const first = await create(ann, {}, key);
    expect(verdict(await create(ann, { deal, label: 'another' }, key))).toBe(
      '422 idempotency-key-reused',
    );
    // A copy may name another deal than the first request did, and leaves it unused.
    expect((await create(ann, { deal }, key)).body.id).toBe(first.body.id);
    const refused = [
      await create(bob, { deal }),
      await create(operator(server), { deal, seats }),
      await create(ann, { deal, seed: 'mine' }),
      await create(ann, { deal, options: { starter: 2 } }),
    ];
    expect(refused.map(faultOf)).toEqual([
      '422 /deal',
      '422 /deal',
      '422 /seed',
      '422 /options/starter',
    ]);
    expect(verdict(await create(ann, { deal: deal.toUpperCase() }))).toBe('201');
    expect(faultOf(await create(ann, { deal }))).toBe('422 /deal');
  });

  it.each([randomUUID(), 'nothing', 7])('is refused if it is no deal (%#)', async (deal) => {
    expect(faultOf(await create(ann, { deal }))).toBe('422 /deal');
  });

  it('gives copies under one key the same match, although it is spent', async () => {
    const terms = { ...OPEN, deal: (await dealFor(ann)).id, entropy: 'a' };
    const key = { 'idempotency-key': randomUUID() };
    const copies = await Promise.all([create(ann, terms, key), create(ann, terms, key)]);
    copies.push(await create(ann, terms, key));
    expect(copies.map(({ status, body }) => [status, body])).toEqual(
      Array(3).fill([201, copies[0].body]),
    );
  });
});

describe('entropy', () => {
  it.each([
    ['empty', ''],
    ['200 emoji', '🎲'.repeat(200)],
    ['untidy', ' e\u0301\r\n\t"\\u0000\u2028\ufeff\u001b[2J '],
  ])('is stored as it was sent when it is %s', async (_, entropy) => {
    const match = await dealt(ann, { opponent: { type: 'player', id: bob.id }, entropy });
    await join(bob, match, { entropy });
    expect(entropyIn(await proofOf(match))).toEqual([entropy, entropy]);
  });

  it.each([
    ['too long', 'x'.repeat(201)],
    ['a NUL', 'a\0b'],
    ['half a surrogate pair', '\ud83c'],
    ['a number', 7],
    ['an object', { text: 'a' }],
  ])('is refused when it is %s', async (_, entropy) => {
    const { id: deal } = await dealFor(ann);
    const waiting = await ann.create(OPEN);
    const played = await ann.act(await ann.create(), 'resign');
    const answers = [
      await create(ann, { deal, entropy }),
      await join(bob, waiting, { entropy }),
      await rematch(ann, played, { entropy, deal }),
    ];
    expect(answers.map(faultOf)).toEqual(Array(3).fill('422 /entropy'));
    expect((await ann.read(waiting)).status).toBe('waiting');
  });

  it('is refused wherever the seed would be picked after it', async () => {
    const played = await ann.act(await ann.create(), 'resign');
    const cup = await ann.ok('POST', '/v1/tournaments', {
      name: 'Cup',
      game: 'rpsls',
      format: 'swiss',
    });
    const entropy = '';
    const answers = [
      await create(ann, { entropy }),
      await create(ann, { entropy, seed: 'mine' }),
      await rematch(ann, played, { entropy }),
      await ann.post('/v1/deals', { entropy }),
      await ann.post('/v1/seeks', { game: 'rpsls', entropy }),
      await ann.post(`/v1/tournaments/${cup.id}/join`, { entropy }),
    ];
    expect(answers.map(faultOf)).toEqual(Array(6).fill('422 /entropy'));
  });

  it('can be brought to a match whose creator knew nothing of it', async () => {
    const match = await ann.create(OPEN);
    expect(faultOf(await join(bob, match, { deal: (await dealFor(bob)).id }))).toBe('422 /deal');
    const { body } = await join(bob, match, { entropy: 'b' });
    expect(body).toMatchObject({ seedCommitment: match.seedCommitment, rated: true });
    const file = await proofOf(match);
    expect([file.formatVersion, entropyIn(file)]).toEqual([3, [undefined, 'b']]);
  });

  it('is seen only by its own seat until the match is over', async () => {
    const watcher = await signUp(server);
    const match = await dealt(ann, { ...OPEN, visibility: 'public', entropy: 'entropy-of-ann' });
    const seenBy = async (reader) => {
      const paths = [`/v1/matches/${match.id}`, `/v1/matches/${match.id}/events`];
      const answers = await Promise.all(paths.map((path) => reader.ok('GET', path)));
      return JSON.stringify(answers).match(/(?<=entropy-of-)\w+/g) ?? [];
    };
    const seen = () => Promise.all([ann, bob, watcher].map(seenBy));
    expect(await seen()).toEqual([['ann'], [], []]);
    await join(bob, match, { entropy: 'entropy-of-bob' });
    expect(await seen()).toEqual([['ann'], ['bob'], []]);
    await ann.act(match, 'resign');
    expect(await seen()).toEqual(Array(3).fill(['ann', 'bob']));
  });
});

describe('a rematch', () => {
  const finished = async () => ann.act(await pair(ann, bob), 'resign');

  it("takes the offerer's deal, whose commitment the other sees before accepting", async () => {
    const played = await finished();
    const { id: deal, seedCommitment } = await dealFor(bob);
    const key = { 'idempotency-key': randomUUID() };
    const offer = () => rematch(bob, played, { deal, entropy: 'b' }, key);
    await offer();
    const { matchId: id } = (await ann.ok('GET', `/v1/matches/${played.id}/rematch`)).offer;
    expect(await ann.read({ id })).toMatchObject({ status: 'waiting', seedCommitment });
    const { body } = await rematch(ann, played, { entropy: 'a' });
    expect(body).toMatchObject({ id, status: 'playing', seedCommitment, rated: true });
    expect(entropyIn(await proofOf(body))).toEqual(['b', 'a']);
    expect((await offer()).body.id).toBe(id);
    expect(faultOf(await create(bob, { deal }))).toBe('422 /deal');
  });

  it('takes a repeat, but refuses entropy that comes too late to count', async () => {
    const played = await finished();
    const { id: deal } = await dealFor(bob);
    for (const [player, entropy] of [
      [bob, 'b'],
      [ann, 'a'],
    ]) {
      const { body } = await rematch(player, played, { deal, entropy });
      expect(faultOf(await rematch(player, played, { deal, entropy: 'c' }))).toBe('422 /entropy');
      for (const repeat of [{ deal, entropy }, {}])
        expect((await rematch(player, played, repeat)).body).toEqual(body);
    }
  });

  it('uses one deal and both entropies when offers cross', async () => {
    const [played, players] = [await finished(), [ann, bob]];
    const deals = await Promise.all(players.map(dealFor));
    const answers = await Promise.all(
      players.map((one, n) => rematch(one, played, { deal: deals[n].id, entropy: one.name })),
    );
    const [first, second] = [0, 1].map((seat) =>
      answers.findIndex(({ body }) => body.you === seat),
    );
    const match = answers[second].body;
    expect(match.seedCommitment).toBe(deals[first].seedCommitment);
    expect(entropyIn(await proofOf(match))).toEqual([players[first].name, players[second].name]);
    expect(verdict(await create(players[second], { deal: deals[second].id }))).toBe('201');
  });
});
