import pg from 'pg';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';
import { beat, ratingsAfter, ratingsOf } from './support/rated.js';

describeOnPostgres('ratings', () => {
  let env, plain, ann, bo;
  const query = (text) => sql(env.DATABASE_URL, text);
  const tables = async () => [
    await query('SELECT * FROM ratings ORDER BY 1, 2'),
    await query('SELECT * FROM rating_changes ORDER BY 1, 2'),
  ];
  beforeAll(async () => (env = { ...(await emptyDatabase()), GEMFALL_RATE_LIMIT: '0' }));

  it('count a match once after a crash in mid-count, on a server without its rules', async () => {
    const doomed = await serve({ ...env, GEMFALL_GAMES: 'examples/tic-tac-toe.js' });
    [ann, bo] = [await signUp(doomed), await signUp(doomed)];
    // The projection gets as far as moving its checkpoint and the ratings, and then meets this.
    const blocker = new pg.Client(env.DATABASE_URL);
    await blocker.connect();
    await blocker.query('BEGIN; LOCK rating_changes IN SHARE MODE');
    const match = await beat(ann, bo, { game: 'tic-tac-toe' });
    const blocked =
      "SELECT FROM pg_locks WHERE relation = 'rating_changes'::regclass AND NOT granted";
    await until(async () => (await blocker.query(blocked)).rowCount);
    expect((await ann.ok('GET', `/v1/matches/${match.id}/ratings`)).status).toBe('pending');
    await doomed.kill();
    await blocker.end();

    plain = await serve(env);
    [ann, bo] = [ann.at(plain), bo.at(plain)];
    expect((await ratingsAfter(ann, match)).status).toBe('counted');
    const { items } = await ann.ok('GET', '/v1/leaderboards/tic-tac-toe');
    expect(items).toMatchObject([
      { playerId: ann.id, matches: 1, rating: expect.closeTo(1662.31, 2) },
      { playerId: bo.id, matches: 1 },
    ]);
  });

  it('count matches that end at once on two servers, once each', async () => {
    const other = await serve(env);
    const matches = await Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        n % 3 ? beat(ann, bo) : beat(bo.at(other), ann.at(other)),
      ),
    );
    for (const match of matches) await ratingsAfter(ann, match);
    const { items } = await ann.ok('GET', `/v1/players/${ann.id}/ratings/rpsls`);
    const { rating, matches: count } = (await ratingsOf(ann)).rpsls;
    expect([count, items.length]).toEqual([12, 12]);
    expect(items.reduce((sum, { change }) => sum + change, 1500)).toBeCloseTo(rating, 6);
    await other.kill();
  });

  const rebuild = (...flags) =>
    gemfall(['rebuild', '--game', 'examples/tic-tac-toe.js', ...flags], { env });

  it('pass a check', async () => expect((await rebuild('--check')).code).toBe(0));

  it.each([
    'UPDATE ratings SET volatility = volatility + 1e-12',
    'DELETE FROM rating_changes WHERE matches = 5',
    "INSERT INTO ratings VALUES (gen_random_uuid(), 'gwent', 1, 1, 1, 1, 1, now())",
  ])('are rebuilt to the same numbers after %s', async (damage) => {
    const before = await tables();
    await query(damage);
    expect(await rebuild('--check')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('The ratings differ'),
    });
    expect(await tables()).not.toEqual(before);
    expect((await rebuild()).code).toBe(0);
    expect(await tables()).toEqual(before);
  });
});
