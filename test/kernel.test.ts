// The kernel's leases and subscriptions, on a real database and with no game in sight.
import { randomUUID } from 'node:crypto';
import { Database } from '#database';
import { Background, compareProjection, DueWork, rebuild, Subscription } from '#kernel';
import { describeOnPostgres, emptyDatabase, gemfall, until } from './support/index.js';

describeOnPostgres('the kernel', () => {
  let database;
  const run = (text, ...values) => database.run({ text }, values);
  beforeAll(async () => {
    const env = await emptyDatabase();
    await gemfall(['rebuild'], { env });
    database = new Database(env.DATABASE_URL, 30_000, null);
    await run('CREATE TABLE chores (id uuid PRIMARY KEY, due timestamptz(3))');
    await run('CREATE TABLE totals (name text, amount integer)');
  });
  afterAll(() => database.close());

  describe('due work', () => {
    const CHORES = { table: 'chores', dueAt: 'due', leaseMs: 60_000 };
    const fallDue = (id) =>
      run(
        "INSERT INTO chores VALUES ($1, now() - interval '1 s') ON CONFLICT (id) DO UPDATE SET due = excluded.due",
        id,
      );
    beforeEach(() => run('DELETE FROM chores'));

    it('gives each due row to one of those who ask, and again once its lease is over', async () => {
      const ids = Array.from({ length: 20 }, () => randomUUID()).sort();
      for (const id of ids) await fallDue(id);
      const due = new DueWork(database, CHORES);
      const leases = await Promise.all(Array.from({ length: 8 }, () => due.lease(5)));
      expect(
        leases
          .flat()
          .map(({ id }) => id)
          .sort(),
      ).toEqual(ids);
      expect(await due.lease(5)).toEqual([]);
      const later = new DueWork(database, { ...CHORES, now: () => Date.now() + 61_000 });
      expect(await later.lease(100)).toHaveLength(20);
    });

    it('works again on a row that fell due during its work, and keeps one that failed', async () => {
      const [busy, failing] = [randomUUID(), randomUUID()];
      await Promise.all([busy, failing].map(fallDue));
      const [worked, failures] = [[], []];
      const background = new Background(({ message }) => failures.push(message));
      const work = async ({ id }) => {
        if (id === failing) throw new Error('No');
        if (worked.push(id) === 1) await fallDue(id);
        return true;
      };
      void new DueWork(database, CHORES)
        .schedule(background, { task: 'chores', atOnce: 1, work })
        .wake();

      const owed = () => run('SELECT id FROM chores WHERE due IS NOT NULL');
      await until(async () => (await owed()).length === 1 && failures.length > 0);
      await background.stop();
      expect([await owed(), worked, failures]).toEqual([[{ id: failing }], [busy, busy], ['No']]);
    });
  });

  describe('a subscription', () => {
    /** The numbers from 1 to 6, two to a batch. */
    const feed = {
      batchAfter: async (at) =>
        at < 6
          ? { events: [at + 1, at + 2], until: at + 2, more: at < 4 }
          : { events: [], until: 6, more: false },
    };
    const catchUp = (follower) => new Subscription(database, feed, follower).catchUp();
    const amounts = async (name) =>
      (await run('SELECT amount FROM totals WHERE name = $1 ORDER BY 1', name)).map(
        ({ amount }) => amount,
      );
    const projectionNamed = (name) => ({
      name,
      apply: (events, { run }) =>
        run({ text: 'INSERT INTO totals SELECT $1, unnest($2::integer[])' }, [name, events]),
      reset: ({ run }) => run({ text: 'DELETE FROM totals WHERE name = $1' }, [name]),
    });
    const failingOnceAt = (event) => {
      const fail = jest.fn().mockRejectedValueOnce(new Error('Crash'));
      return (events) => events.includes(event) && fail();
    };

    it('gives a projection each event exactly once, through a crash and a race', async () => {
      const [sound, crash] = [projectionNamed('once'), failingOnceAt(3)];
      const projection = {
        ...sound,
        apply: (events, into) => sound.apply(events, into).then(() => crash(events)),
      };
      await expect(catchUp(projection)).rejects.toThrow('Crash');
      expect(await amounts('once')).toEqual([1, 2]);
      await Promise.all([1, 2, 3].map(() => until(() => catchUp(projection))));
      expect(await amounts('once')).toEqual([1, 2, 3, 4, 5, 6]);
    });

    it('gives a reactor a batch again after a crash', async () => {
      const [seen, crash] = [[], failingOnceAt(3)];
      const reactor = {
        name: 'again',
        react: async (events) => seen.push(...events) && crash(events),
      };
      await expect(catchUp(reactor)).rejects.toThrow('Crash');
      await catchUp(reactor);
      expect(seen).toEqual([1, 2, 3, 4, 3, 4, 5, 6]);
    });

    it('refills a projection in a rebuild, and leaves it alone in a check', async () => {
      const projection = projectionNamed('refilled');
      await catchUp(projection);
      await run("UPDATE totals SET amount = 0 WHERE name = 'refilled' AND amount > 1");
      await rebuild(compareProjection(database, feed, projection), { repair: false });
      expect(await amounts('refilled')).toEqual([0, 0, 0, 0, 0, 1]);
      await rebuild(compareProjection(database, feed, projection), { repair: true });
      expect(await amounts('refilled')).toEqual([1, 2, 3, 4, 5, 6]);
    });
  });
});
