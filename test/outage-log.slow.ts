import { openStream, pair, serve, until } from './support/index.js';
import { postgresPrograms, startPostgres } from './support/postgres.mjs';
import { field } from './support/tournaments.js';

(postgresPrograms() ? describe : describe.skip)('an outage of the database', () => {
  let postgres;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  it('is two lines in the log, however many requests and tasks meet it', async () => {
    const server = await serve({ DATABASE_URL: postgres.url, GEMFALL_RATE_LIMIT: '0' });
    const [host, guest] = await field(server, 2);
    const match = await pair(host, guest);
    await openStream(host, match);
    const before = server.stderr.length;

    await postgres.crash();
    for (let round = 0; round < 50; round++) {
      expect((await host.get('/v1/matches')).status).toBe(503);
      expect((await guest.post(`/v1/matches/${match.id}/resign`)).status).toBe(503);
    }
    await postgres.start();
    await until(() => /The database is back.*\n/.test(server.stderr));

    expect(
      server.stderr
        .slice(before)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { level: 'warn', msg: 'The database is away', err: { message: expect.any(String) } },
      {
        level: 'info',
        msg: 'The database is back',
        refusedRequests: 100,
        tasks: expect.arrayContaining(['sweep']),
      },
    ]);
  });
});
