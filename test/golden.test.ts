// What a release has stored must open in every later one. The files here are never edited.
import { readdirSync, readFileSync } from 'node:fs';
import { verify } from '#games';
import { Caller, emptyDatabase, gemfall, hosted, itOnPostgres, sql } from './support/index.js';

describe.each(readdirSync('test/golden'))('%s', (folder) => {
  const read = (name) => readFileSync(`test/golden/${folder}/${name}`, 'utf8');
  const exports = ['gwent.json', 'rpsls.json'].map((name) => JSON.parse(read(name)));

  it('has exports that verify', () => {
    expect(exports.map((file) => verify(file).status)).toEqual(['holds', 'holds']);
  });

  itOnPostgres('has a database that opens, answers as it did, and is played on', async () => {
    const env = await emptyDatabase();
    await sql(env.DATABASE_URL, read('database.sql'));
    // Keys are promised for a day only, and the dump grows older.
    await sql(env.DATABASE_URL, 'UPDATE idempotency_keys SET created_at = now()');
    const server = await hosted(env);
    const { players, matches, keyedMove } = JSON.parse(read('answers.json'));
    const [host, guest] = players.map((player) => new Caller(server, player));

    await host.ok('POST', `/v1/matches/${keyedMove.matchId}/moves`, keyedMove.move, {
      'idempotency-key': keyedMove.key,
    });
    for (const match of matches) expect(await host.read(match)).toMatchObject(match);
    const { items } = await host.ok('GET', '/v1/matches');
    for (const { state, ...summary } of matches)
      expect({ ...items.find(({ id }) => id === summary.id), state }).toMatchObject(summary);
    for (const file of exports)
      expect(await host.ok('GET', `/v1/matches/${file.matchId}/export`)).toEqual(file);
    expect((await guest.ok('GET', '/v1/me')).record.rpsls).toEqual({
      wins: 1,
      losses: 0,
      draws: 0,
    });

    for (const match of matches.filter(({ result }) => !result)) {
      if (match.status === 'waiting') await guest.act(match, 'join');
      const seated = match.seats[1].type === 'player' ? [host, guest] : [host];
      await Promise.all(seated.map((player) => player.playOut(match)));
      expect(verify(await host.ok('GET', `/v1/matches/${match.id}/export`))).toMatchObject({
        status: 'holds',
        result: { reason: 'played' },
      });
    }
    // Only rows that nothing has written to since may still have an older shape.
    const { stdout } = await gemfall(['rebuild', '--check'], { env });
    expect(matches.filter(({ id, result }) => !result && stdout.includes(id))).toEqual([]);
    expect((await gemfall(['rebuild'], { env })).code).toBe(0);
    expect((await gemfall(['rebuild', '--check'], { env })).code).toBe(0);
  });
});
