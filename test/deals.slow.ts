// Deals on two servers, and how long they are kept.
import {
  describeOnPostgres,
  emptyDatabase,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';

// The limit on unfinished matches also makes a player's creations take turns.
describeOnPostgres.each(['6000', '0'])('deals, with a rate limit of %s', (limit) => {
  let settings, servers, ann;
  beforeAll(async () => {
    settings = { ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: limit };
    servers = [await serve(settings), await serve(settings)];
  });
  beforeEach(async () => (ann = await signUp(servers[0])));

  const dealFor = async (player) => (await player.ok('POST', '/v1/deals')).id;
  const create = (player, deal, headers) =>
    player.post('/v1/matches', { game: 'rpsls', deal, entropy: 'a' }, headers);
  const everywhere = (count, send) =>
    Promise.all(Array.from({ length: count }, (_, n) => send(ann.at(servers[n % 2]))));
  const stored = async ({ id }) =>
    (await sql(settings.DATABASE_URL, 'SELECT id FROM deals WHERE owner = $1', [id])).map(
      (row) => row.id,
    );

  it('lets one of many simultaneous creations have a deal', async () => {
    for (let round = 0; round < 10; round++) {
      const deal = await dealFor(ann);
      const answers = await everywhere(8, (player) => create(player, deal));
      expect(answers.map(verdict).sort()).toEqual(['201', ...Array(7).fill('422 invalid-request')]);
    }
    expect((await ann.ok('GET', '/v1/matches')).items).toHaveLength(10);
  });

  it('gives simultaneous copies under one key the one match', async () => {
    const deal = await dealFor(ann);
    const answers = await everywhere(8, (player) =>
      create(player, deal, { 'idempotency-key': 'k' }),
    );
    expect(answers.map(({ status, body }) => [status, body.id])).toEqual(
      Array(8).fill([201, answers[0].body.id]),
    );
  });

  it('keeps the newest thousand of each player', async () => {
    const bob = await signUp(servers[0]);
    const [others, oldest] = [await dealFor(bob), await dealFor(ann)];
    for (let batch = 0; batch < 37; batch++) await everywhere(27, dealFor);
    expect(await stored(ann)).toContain(oldest);
    const newest = await everywhere(10, dealFor);
    expect(await stored(ann)).toHaveLength(1000);
    const answers = [
      await create(ann, oldest),
      await create(ann, newest[0]),
      await create(bob, others),
    ];
    expect(answers.map(({ status }) => status)).toEqual([422, 201, 201]);
  });

  it('refuses a deal after 24 hours, and prunes it', async () => {
    const [stale, fresh] = [await dealFor(ann), await dealFor(ann)];
    const age = 'UPDATE deals SET created_at = now() - $2::interval WHERE id = $1';
    await sql(settings.DATABASE_URL, age, [stale, '24:01']);
    await sql(settings.DATABASE_URL, age, [fresh, '23:50']);
    expect((await create(ann, stale)).body.errors).toMatchObject([{ pointer: '/deal' }]);
    const pruner = await serve(settings);
    await until(async () => !(await stored(ann)).includes(stale));
    await pruner.kill();
    expect(verdict(await create(ann, fresh))).toBe('201');
  });

  it("erases a player's deals with the player", async () => {
    const deal = await dealFor(ann);
    expect(await stored(ann)).toEqual([deal]);
    await ann.ok('DELETE', '/v1/me');
    expect(await stored(ann)).toEqual([]);
  });
});
