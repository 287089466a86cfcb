import {
  copyRows,
  describeOnPostgres,
  emptyDatabase,
  pair,
  serve,
  signUp,
  verdict,
} from './support/index.js';

describeOnPostgres('the limit of 1,000 unfinished matches, on two servers', () => {
  const OPEN = { game: 'rpsls', opponent: { type: 'open' } };
  let settings, servers;
  beforeAll(async () => {
    settings = await emptyDatabase();
    servers = await Promise.all([serve(settings), serve(settings)]);
  });
  const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

  async function fill(player, count) {
    const { id } = await player.create(OPEN);
    await copyRows(settings.DATABASE_URL, { id }, count - 1);
  }

  it('lets only as many through as there is room for, whichever way they come in', async () => {
    const [player, other, ...rivals] = await times(10, () => signUp(servers[0]));
    const played = await times(8, async (n) => player.act(await pair(player, rivals[n]), 'resign'));
    await times(4, (n) => rivals[n].act(played[n], 'rematch'));
    const open = await times(8, () => other.create(OPEN));
    await fill(player, 997);

    const answers = await times(8, (n) => {
      const at = player.at(servers[n % 2]);
      return Promise.all([
        at.post('/v1/matches', OPEN),
        at.post(`/v1/matches/${open[n].id}/join`),
        at.post(`/v1/matches/${played[n].id}/rematch`),
      ]);
    });
    const refusals = answers.flat().filter(({ status }) => status >= 300);
    expect(refusals.map(verdict)).toEqual(Array(21).fill('429 rate-limited'));
  });

  it('answers every copy of the request that took the last place', async () => {
    const player = await signUp(servers[0]);
    await fill(player, 999);
    const copies = await times(8, (n) =>
      player.at(servers[n % 2]).ok('POST', '/v1/matches', OPEN, { 'idempotency-key': 'last' }),
    );
    expect(new Set(copies.map(({ id }) => id)).size).toBe(1);
  });
});
