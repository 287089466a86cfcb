// Two logs on one database stand for two servers.
import { randomUUID } from 'node:crypto';
import { Database } from '#database';
import { MatchLog } from '#event-store';
import { decide, Rulebook } from '#match';
import { rpsls } from '#rpsls';
import { describeOnPostgres, emptyDatabase, gemfall } from './support/index.js';
import { firstStep } from './support/rules.js';

describeOnPostgres('a match that another server has moved on', () => {
  let database, here, there, statements;
  beforeAll(async () => {
    const env = await emptyDatabase();
    await gemfall(['rebuild'], { env });
    database = new Database(env.DATABASE_URL, 30_000, null);
    const run = (statement, values) => {
      statements.push(statement.name);
      return database.run(statement, values);
    };
    statements = [];
    [here, there] = [{ run }, database].map((one) => new MatchLog(one, new Rulebook([rpsls])));
  });
  afterAll(() => database.close());

  async function begun(id = randomUUID(), log = here) {
    const step = firstStep(rpsls, { id, options: { rounds: 200 } }, Date.now());
    await log.append({ step });
    return step.match;
  }
  async function thrown(match, { log = there, shape = 'rock' } = {}) {
    const action = { type: 'move', seat: match.progress.toMove[0], move: { type: 'throw', shape } };
    const step = decide(rpsls, match, action, Date.now());
    await log.append({ step });
    return step;
  }
  async function reading(work) {
    statements = [];
    return [await work(), statements];
  }
  async function restoreToBefore({ id }) {
    await database.pool.query(`SET session_replication_role = replica;
      DELETE FROM events WHERE match_id = '${id}'; DELETE FROM matches WHERE id = '${id}';
      RESET session_replication_role`);
  }

  it('is brought up to date, with any number of others, by one statement', async () => {
    const starts = await Promise.all([begun(), begun(), begun()]);
    const steps = await Promise.all(starts.map((match) => thrown(match)));
    const twice = [...starts, ...starts];
    expect(await reading(() => Promise.all(twice.map(({ id }) => here.find(id))))).toEqual([
      [...steps, ...steps].map(({ match }) => match),
      ['tails'],
    ]);
    const [{ match, events }] = steps;
    expect(await reading(() => here.findAtLeast(match.id, match.version))).toEqual([match, []]);
    expect(here.recallEvents(match, starts[0].version)).toEqual(events);
  });

  it('is read from its snapshot if it is far behind, and then kept', async () => {
    let match = await begun();
    for (const { version } = match; match.version < version + 200;)
      ({ match } = await thrown(match));
    expect(await reading(() => here.find(match.id))).toEqual([match, ['tails', 'load']]);
    expect(await reading(() => here.find(match.id))).toEqual([match, ['tails']]);
  });

  it('is read from its snapshot if its new events do not fold, and fails no other', async () => {
    const starts = await Promise.all([begun(), begun()]);
    const steps = await Promise.all(starts.map((match) => thrown(match)));
    await database.pool.query(`SET session_replication_role = replica;
      UPDATE events SET type = 'MatchCancelled' WHERE hash = '${steps[0].events[0].hash}';
      RESET session_replication_role`);
    expect(await reading(() => Promise.all(starts.map(({ id }) => here.find(id))))).toEqual([
      steps.map(({ match }) => match),
      ['tails', 'load'],
    ]);
  });

  it('is known to be hidden', async () => {
    const { id } = await begun();
    await database.prisma.hiddenMatch.create({ data: { matchId: id } });
    expect((await here.find(id)).hidden).toBe(true);
  });

  it('is what a restored database says: gone, or another history of the same length', async () => {
    const [gone, start] = [await begun(), await begun()];
    await thrown(start, { log: here });
    for (const match of [gone, start]) await restoreToBefore(match);
    const { match } = await thrown(await begun(start.id, there), { shape: 'paper' });
    expect([await here.find(gone.id), await here.find(start.id)]).toEqual([null, match]);
  });
});
