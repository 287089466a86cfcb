// Appends that are made in one turn of the event loop share a commit. Each must still stand or fall alone.
import { randomUUID } from 'node:crypto';
import { Database, isOutage } from '#database';
import { MatchLog } from '#event-store';
import { Conflict } from '#kernel';
import { decide, Rulebook } from '#match';
import { rpsls } from '#rpsls';
import { describeOnPostgres, emptyDatabase, gemfall, until } from './support/index.js';
import { firstStep } from './support/rules.js';

const WAITING_FOR_A_LOCK =
  "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

describeOnPostgres('appends in one batch', () => {
  let database, log;
  beforeAll(async () => {
    const env = await emptyDatabase();
    await gemfall(['rebuild'], { env });
    database = new Database(env.DATABASE_URL, 30_000, null);
    log = new MatchLog(database, new Rulebook([rpsls]));
  });
  afterAll(() => database.close());

  const first = (label = null) => firstStep(rpsls, { id: randomUUID(), label }, Date.now());
  const thrown = ({ match }, seat) =>
    decide(
      rpsls,
      match,
      { type: 'move', seat, move: { type: 'throw', shape: 'rock' } },
      Date.now(),
    );
  const outcomes = async (appends) =>
    Promise.all(
      appends.map((one) =>
        log.append(one).then(
          () => 'stored',
          (error) => (error instanceof Conflict ? 'lost' : 'failed'),
        ),
      ),
    );
  const logs = (steps) => Promise.all(steps.map(({ match }) => log.events(match.id)));
  const key = (key) => ({ caller: 'a', key, fingerprint: '' });

  it('commit in one transaction', async () => {
    const steps = [first(), first(), first()];
    await outcomes(steps.map((step) => ({ step })));
    expect(await logs(steps)).toEqual(steps.map(({ events }) => events));
    expect((await database.pool.query('SELECT DISTINCT xmin::text FROM events')).rowCount).toBe(1);
  });

  it('store one of two steps from the same version, and nothing of a stale one', async () => {
    const [raced, stale] = [first(), first()];
    await outcomes([{ step: raced }, { step: stale }]);
    await log.append({ step: thrown(stale, 0) });
    const before = await log.events(stale.match.id);
    const steps = [thrown(raced, 0), thrown(raced, 1), thrown(stale, 1)];

    expect(
      await outcomes(steps.map((step, index) => ({ step, key: key(`race-${index}`) }))),
    ).toEqual(['stored', 'lost', 'lost']);
    expect(await logs([raced, stale])).toEqual([[...raced.events, ...steps[0].events], before]);
    expect((await database.pool.query('SELECT key FROM idempotency_keys')).rows).toEqual([
      { key: 'race-0' },
    ]);
  });

  it('store one of two with the same key, and the rest', async () => {
    const [copy, other, third] = await outcomes([
      { step: first(), key: key('k') },
      { step: first(), key: key('k') },
      { step: first() },
    ]);
    expect([[copy, other].sort(), third]).toEqual([['lost', 'stored'], 'stored']);
  });

  it('fail only the one that the database refuses', async () => {
    await database.pool.query("ALTER TABLE matches ADD CHECK (label <> 'refused')");
    const steps = [first(), first('refused'), first()];
    expect(await outcomes(steps.map((step) => ({ step })))).toEqual(['stored', 'failed', 'stored']);
    expect(await logs(steps)).toEqual([steps[0].events, [], steps[2].events]);
  });

  it('fail only the one whose row is locked, and do not commit it later', async () => {
    const starts = [first(), first(), first()];
    await outcomes(starts.map((step) => ({ step })));
    const hasty = new Database(database.url, 2000, null);
    const hastyLog = new MatchLog(hasty, new Rulebook([rpsls]));
    const lock = await database.pool.connect();
    await lock.query(`BEGIN; SELECT FROM matches WHERE id = '${starts[1].match.id}' FOR UPDATE`);
    const settled = await Promise.allSettled(
      starts.map((step) => hastyLog.append({ step: thrown(step, 0) })),
    );
    await lock.query('ROLLBACK');
    lock.release();
    await hasty.close();

    expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(isOutage(settled[1].reason)).toBe(true);
    expect(await log.events(starts[1].match.id)).toEqual(starts[1].events);
  });

  it('do not wait long for an earlier batch that waits for a lock', async () => {
    const start = first();
    await log.append({ step: start });
    const lock = await database.pool.connect();
    await lock.query(`BEGIN; SELECT FROM matches WHERE id = '${start.match.id}' FOR UPDATE`);
    const held = outcomes([{ step: thrown(start, 0) }]);
    await until(async () => (await database.pool.query(WAITING_FOR_A_LOCK)).rowCount);
    expect(await outcomes([{ step: first() }])).toEqual(['stored']);
    await lock.query('ROLLBACK');
    lock.release();
    expect(await held).toEqual(['stored']);
  });

  it('keep tabs, line breaks and backslashes in what they store', async () => {
    const steps = [first('a\tb\nc\\n\r"'), first()];
    await outcomes(steps.map((step) => ({ step })));
    expect(await logs(steps)).toEqual(steps.map(({ events }) => events));
  });

  it('store no later step of a match that the database does not have', async () => {
    const step = thrown(first(), 0);
    expect(await outcomes([{ step }])).toEqual(['lost']);
    expect(await logs([step])).toEqual([[]]);
  });

  it('store no step that follows another event of the same version', async () => {
    const start = first();
    const [stored, imagined] = [thrown(start, 0), thrown(start, 1)];
    await log.append({ step: start });
    await log.append({ step: stored });
    expect(await outcomes([{ step: thrown(imagined, 0) }])).toEqual(['lost']);
    expect(await logs([start])).toEqual([[...start.events, ...stored.events]]);
  });

  it('leave one copy in memory for all who read the match where it was written', async () => {
    const step = first();
    await log.append({ step });
    expect(await log.find(step.match.id)).toBe(step.match);
  });
});
