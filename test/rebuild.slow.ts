import { Database } from '#database';
import { compareMatches } from '#event-store';
import { rebuild as rebuildReadModel } from '#kernel';
import { BUILT_IN } from '#games';
import { Rulebook } from '#match';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  hosted,
  operator,
  pair,
  signUp,
  sql,
  until,
} from './support/index.js';

describeOnPostgres('gemfall rebuild', () => {
  let env, server, host, guest;
  const query = (text, values) => sql(env.DATABASE_URL, text, values);
  const rebuild = (...flags) => gemfall(['rebuild', ...flags], { env });

  beforeAll(async () => {
    env = await emptyDatabase();
    server = await hosted(env);
    [host, guest] = [await signUp(server), await signUp(server)];
    await guest.act(await pair(host, guest), 'resign');
    await host.playOut(await host.create());
    await host.act(await host.create({ opponent: { type: 'open' } }), 'cancel');
    for (let count = 0; count < 60; count++)
      await host.create({
        game: 'rpsls',
        opponent: { type: 'open', listed: count > 0 },
        label: `${count}`,
      });
    await pair(host, guest, { visibility: 'public' });
  });

  it('restores every read, list, record and pending deadline, and appends nothing', async () => {
    const everything = async () => {
      const { items } = await operator(server).ok('GET', '/v1/matches?scope=all&limit=200');
      const paths = [
        '/v1/me',
        '/v1/matches?scope=open',
        '/v1/matches?toMove=me',
        ...items.map(({ id }) => `/v1/matches/${id}`),
      ];
      const answers = await Promise.all(paths.map((path) => host.ok('GET', path)));
      return [
        items,
        answers,
        await guest.ok('GET', '/v1/matches?scope=open&limit=200'),
        await query("SELECT to_jsonb(matches) - 'due_at' AS row FROM matches ORDER BY id"),
        await query('SELECT * FROM match_seats ORDER BY match_id, seat'),
        await query('SELECT count(*) FROM events'),
      ];
    };
    const before = await everything();
    await query('TRUNCATE matches, match_seats');
    expect(await rebuild('--check')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('64 snapshots differed'),
    });
    expect(await query('SELECT FROM matches')).toEqual([]);
    expect(await rebuild()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('64 snapshots rewritten'),
    });
    server = await hosted(env);
    [host, guest] = [host.at(server), guest.at(server)];
    expect(await everything()).toEqual(before);

    // Live play may leave a due time early. A rebuild writes the very instant that the clock runs out.
    const dayAfter = (time) => new Date(Date.parse(time) + 86_400_000);
    const dueAt = ({ status, createdAt, deadline }) =>
      status === 'waiting' ? dayAfter(createdAt) : deadline && new Date(deadline);
    expect(await query('SELECT due_at FROM matches ORDER BY created_at DESC, id DESC')).toEqual(
      before[0].map((match) => ({ due_at: dueAt(match) })),
    );
  });

  it('finds and mends a wrong column, a lost deadline, and a row that has no log', async () => {
    await query(`UPDATE matches SET version = 999, state = '' WHERE label = '1';
      UPDATE matches SET due_at = NULL WHERE label = '2';
      UPDATE matches SET id = gen_random_uuid() WHERE label = '3'`);
    const { code, stdout } = await rebuild('--check');
    expect([code, stdout.match(/(?<=^\S{36}: ).*/gm)]).toEqual([
      1,
      [
        'it differs in version, state',
        'it differs in due_at',
        'its row is missing',
        'it has a row, but no log',
      ],
    ]);
    await rebuild();
    expect((await rebuild('--check')).code).toBe(0);
  });

  it('reaches a running server that has read the wrong snapshot', async () => {
    const match = await pair(host, guest, { game: 'rpsls' });
    const spoil = `UPDATE matches SET state = replace(state, '"toMove":[0,1]', '"toMove":[1]') WHERE id = $1`;
    await query(spoil, [match.id]);
    const reader = host.at(await hosted(env));
    expect((await reader.read(match)).toMove).toEqual([1]);
    await rebuild();
    await until(async () => (await reader.read(match)).toMove.length === 2);
    expect((await reader.read(match)).toMove).toEqual([0, 1]);
  });

  it('finds and mends a seat that is wrong, missing or one too many', async () => {
    const seatOf = (label) => `match_id = (SELECT id FROM matches WHERE label = '${label}')`;
    await query(`UPDATE match_seats SET outcome = 'win', status = 'playing' WHERE ${seatOf(1)};
      DELETE FROM match_seats WHERE ${seatOf(2)} AND seat = 1;
      INSERT INTO match_seats SELECT match_id, 2, player_id, created_at, status, active
      FROM match_seats WHERE ${seatOf(3)} AND seat = 0`);
    const { stdout } = await rebuild('--check');
    expect(stdout.match(/(?<=^\S{36}: ).*/gm)).toEqual(Array(3).fill('it differs in its seats'));
    await rebuild();
    expect((await rebuild('--check')).code).toBe(0);
  });

  it('leaves alone a row that a move changes between its read and its write', async () => {
    const match = await pair(host, guest, { game: 'rpsls' });
    await query("UPDATE matches SET label = 'wrong' WHERE id = $1", [match.id]);
    const database = new Database(env.DATABASE_URL, 30_000, null);
    const statements = [];
    const overtaken = {
      async run(statement, values) {
        statements.push(statement.name);
        if (statement.name === 'write-projections')
          await host.move(match, { type: 'throw', shape: 'rock' });
        return database.run(statement, values);
      },
    };
    await rebuildReadModel(compareMatches(overtaken, new Rulebook(BUILT_IN)), { repair: true });
    await database.close();

    expect(statements).toContain('write-projections');
    expect(await guest.read(match)).toMatchObject({
      version: match.version + 2,
      state: { thrown: [true, false] },
    });
  });

  it('names the version at which a hash chain breaks, and still gives that match its row', async () => {
    const match = await pair(host, guest, { game: 'rpsls' });
    await query(`SET session_replication_role = replica;
      UPDATE events SET hash = repeat('0', 64) WHERE match_id = '${match.id}' AND version = 3;
      DELETE FROM matches WHERE id = '${match.id}'`);
    for (const flags of [['--check'], []]) {
      expect(await rebuild(...flags)).toMatchObject({
        code: 1,
        stdout: expect.stringContaining(`${match.id}: its hash chain breaks at version 3`),
      });
    }
    expect(await query('SELECT status FROM matches WHERE id = $1', [match.id])).toEqual([
      { status: 'playing' },
    ]);
  });
});
