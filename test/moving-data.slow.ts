import { join } from 'node:path';
import { expectWholeFeed, readFeed } from './support/feed.js';
import {
  emptyDatabase,
  gemfall,
  itOnPostgres,
  pair,
  run,
  scratchFolder,
  serve,
  signUp,
  sql,
  until,
} from './support/index.js';
import { postgresPrograms } from './support/postgres.mjs';
import { ratingsAfter } from './support/rated.js';
import { keysOf, kidOf, receiptOf } from './support/receipts.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

afterAll(stopReceivers);

describe('moving the data', () => {
  /** Plays on one database, has it moved, and expects everything on the other. */
  async function expectMoved(source, target, move) {
    const before = await serve({ ...source, ...TO_LOOPBACK });
    const player = await signUp(before, 'Zoë "\\ 🎲');
    const webhook = await player.ok('POST', '/v1/webhooks', {
      url: (await startReceiver()).url,
      eventTypes: ['MatchEnded'],
    });
    const finished = await player.playOut(await player.create({ label: 'é\n' }));
    const deck = await player.ok('POST', '/v1/decks', { name: 'Zoë', deck: 'highmark' });
    const deliveries = `webhooks/${webhook.id}/deliveries`;
    await until(async () => (await player.ok('GET', `/v1/${deliveries}`)).items[0].attempts[0]);
    const create = (caller) =>
      caller.ok(
        'POST',
        '/v1/matches',
        { game: 'gwent', options: { starter: 0 } },
        { 'idempotency-key': 'k' },
      );
    const running = await create(player);
    const rival = await signUp(before);
    await ratingsAfter(rival, await rival.act(await pair(await signUp(before), rival), 'resign'));
    const reads = (caller) =>
      Promise.all(
        [
          'me',
          'matches',
          'leaderboards/gwent',
          `decks/${deck.id}`,
          `matches/${finished.id}/export`,
          `webhooks/${webhook.id}`,
          deliveries,
        ].map(async (path) => (await caller.get(`/v1/${path}`)).text),
      );
    const expected = await reads(player);
    const feed = await expectWholeFeed(player, [finished, running]);
    const keys = await keysOf(before);
    await move(before);

    const moved = player.at(await serve(target));
    expect(await reads(moved)).toEqual(expected);
    expect(await keysOf(moved.server)).toEqual(keys);
    expect(kidOf(await receiptOf(moved, finished))).toBe(keys.keys[0].kid);
    expect(await create(moved)).toEqual(running);
    expect((await moved.playOut(running)).status).toBe('finished');
    const { events } = await expectWholeFeed(moved, [finished, running]);
    const resumed = await readFeed(moved, { after: feed.next });
    const hashes = (log) => log.map(({ hash }) => hash);
    expect(hashes([...feed.events, ...resumed.events])).toEqual(hashes(events));
    await expect(sql(target.DATABASE_URL, 'DELETE FROM events')).rejects.toThrow('append-only');
  }

  // A container's PostgreSQL may be newer than the machine's pg_dump.
  (process.env.TEST_SOURCE === 'programs' ? it : it.skip)(
    'works with pg_dump beside a running server',
    async () => {
      const [source, target] = [await emptyDatabase(), await emptyDatabase()];
      const file = join(scratchFolder(), 'gemfall.dump');
      await expectMoved(source, target, async () => {
        for (const [program, ...args] of [
          ['pg_dump', '--format=custom', `--file=${file}`, source.DATABASE_URL],
          [
            'pg_restore',
            '--no-owner',
            '--single-transaction',
            `--dbname=${target.DATABASE_URL}`,
            file,
          ],
        ]) {
          expect(await run(join(postgresPrograms(), program), args)).toMatchObject({
            code: 0,
            stderr: '',
          });
        }
      });
    },
  );

  itOnPostgres(
    'works from the embedded database, once its server has stopped, and only once',
    async () => {
      const target = await emptyDatabase();
      // A server that was tried on the target leaves it empty enough.
      await (await serve(target)).kill('SIGTERM');
      const copy = () => gemfall(['copy-database'], { env: target });
      await expectMoved({ GEMFALL_DATA_DIR: target.GEMFALL_DATA_DIR }, target, async (server) => {
        expect(await copy()).toMatchObject({ code: 2 });
        await server.kill('SIGTERM');
        expect(await copy()).toMatchObject({
          code: 0,
          stdout: expect.stringContaining('matches: 3 copied'),
        });
      });
      expect(await copy()).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('must be empty'),
      });
    },
  );
});
