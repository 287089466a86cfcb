// A game's file is edited while it has matches.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '#database';
import { Rulebook } from '#match';
import { rpsls } from '#rpsls';
import { refuseStrandingEdits } from '../apps/server/src/games/editions.js';
import { expectWholeFeed } from './support/feed.js';
import { folderOf, race } from './support/game-files.js';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  itOnPostgres,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';

const add = (n) => ({ type: 'add', n });
const NOTING = `import { appendFileSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';`;

/** A race that notes each move that a server plays, and in which adding 3 adds `three`. */
const source = ({ three = 3, ...members } = {}) =>
  race(
    {
      play: `(state, seat, { n }) => {
        if (isMainThread) appendFileSync(new URL('plays.txt', import.meta.url), '.');
        return { ...state, total: state.total + (n === 3 ? ${three} : n), turn: 1 - seat };
      }`,
      view: '(state) => state',
      showMove: '(move) => move',
      ...members,
    },
    NOTING,
  );

describeOnPostgres('an edited game', () => {
  let env, file, first, plays, server, host, guest, fits, misfits, playsAtStart;
  const start = async (text, games = file) => {
    writeFileSync(file, text);
    await server?.kill('SIGTERM');
    server = await serve({ ...env, GEMFALL_GAMES: games });
    playsAtStart = plays();
    [host, guest] = [host?.at(server), guest?.at(server)];
  };
  const opened = async (n) => host.move(await pair(host, guest, { game: 'race' }), add(n));

  beforeAll(async () => {
    env = await emptyDatabase();
    const folder = folderOf({ 'first.js': source(), 'plays.txt': '' });
    [file, first] = [join(folder, 'race.js'), join(folder, 'first.js')];
    plays = () => readFileSync(join(folder, 'plays.txt'), 'utf8').length;
    await start(source());
    [host, guest] = [await signUp(server), await signUp(server)];
    [fits, misfits] = [await opened(1), await opened(3)];
  });

  it('does not start if one of its newest matches no longer fits, and names the remedies', async () => {
    writeFileSync(file, source({ three: 4 }));
    const { code, stderr } = await gemfall(['serve', '--game', file], {
      env: { ...env, PORT: '0' },
    });
    expect(code).toBe(2);
    expect(stderr).toContain(`its match ${misfits.id} no longer fits`);
    expect(stderr).toMatch(/race\.js was edited.*Undo the edit.*rulesVersion: 2/);
  });

  it('replays a match only once after an edit that changes no position', async () => {
    for (let count = 0; count < 20; count++) await opened(2);
    await start(`${source()}// A comment.`);
    for (let count = 0; count < 3; count++) expect((await host.read(misfits)).state.total).toBe(3);
    expect(plays() - playsAtStart).toBe(1);
  });

  it('hides an old move that showMove now throws on, and logs that once', async () => {
    await start(source({ three: 4, showMove: '(move) => (move.n === 1 ? move.no.such : move)' }));
    for (let count = 0; count < 3; count++) {
      const { events } = await expectWholeFeed(guest, (await guest.ok('GET', '/v1/matches')).items);
      const moves = events.filter(({ type }) => type === 'MoveMade').map(({ data }) => data);
      expect(moves.slice(0, 2)).toEqual([{ seat: 0 }, { seat: 0, move: add(3) }]);
    }
    expect(server.stderr.match(/failed in showMove.*\n/g)).toHaveLength(1);
  });

  it('strands only an older match that does not fit, and replays that once too', async () => {
    for (const answer of [
      await host.get(`/v1/matches/${misfits.id}`),
      await guest.post(`/v1/matches/${misfits.id}/moves`, add(2)),
    ]) {
      expect(verdict(answer)).toBe('503 unavailable');
      expect(answer.body.detail).toContain('race version 1 were edited');
    }
    // One move each, of this match and of the other that the start did not try.
    expect(plays() - playsAtStart).toBe(2);
    const { items } = await guest.ok('GET', '/v1/matches');
    expect(items.slice(-2).map(({ legalMoves }) => legalMoves.length)).toEqual([0, 3]);
    expect((await guest.move(fits, add(2))).state.total).toBe(3);
  });

  it('starts although matches were stranded before, and a call-off frees their tournament', async () => {
    const tournament = await host.ok('POST', '/v1/tournaments', {
      name: 'Cup',
      game: 'race',
      format: 'round-robin',
      matchesPerPairing: 1,
    });
    const path = `/v1/tournaments/${tournament.id}`;
    for (const player of [host, guest]) await player.ok('POST', `${path}/join`);
    await host.ok('POST', `${path}/start`);
    const [match] = (await host.ok('GET', `/v1/matches?tournament=${tournament.id}`)).items;
    await (match.you === 0 ? host : guest).move(match, add(3));

    // As a release that kept no editions would have left it.
    await sql(env.DATABASE_URL, 'DELETE FROM game_editions');
    await start(source({ three: 5 }));
    await start(source({ three: 6 }));
    expect(server.stderr).toContain(match.id);
    expect((await operator(server).act(match, 'cancel')).status).toBe('cancelled');
    const again = await until(async () => {
      const { yourMatchId } = await host.ok('GET', path);
      return yourMatchId !== match.id && yourMatchId;
    });
    await host.act({ id: again }, 'resign');
    await until(async () => (await host.ok('GET', path)).status === 'finished');
    expect((await host.get(`/v1/matches/${match.id}/export`)).status).toBe(200);
  });

  it('plays a stranded match on once its rules are loaded beside the new version', async () => {
    await start(source({ three: 4, rulesVersion: 2 }), `${first},${file}`);
    expect((await guest.move(misfits, add(3))).state.total).toBe(6);
    expect((await opened(3)).state.total).toBe(4);
  });
});

itOnPostgres('servers that start together with a new game all start', async () => {
  const env = await emptyDatabase();
  await (await serve(env)).kill('SIGTERM');
  const rulebook = new Rulebook([{ ...rpsls, file: 'rpsls.js' }]);
  const databases = [1, 2, 3, 4].map(() => new Database(env.DATABASE_URL, 30_000, null));
  await Promise.all(databases.map(({ prisma }) => prisma.gameEdition.count()));
  const starts = await Promise.allSettled(
    databases.map((database) => refuseStrandingEdits(database, rulebook, console)),
  );
  await Promise.all(databases.map((database) => database.close()));
  expect(starts.filter(({ status }) => status === 'rejected')).toEqual([]);
  expect(await sql(env.DATABASE_URL, 'SELECT game FROM game_editions')).toEqual([
    { game: 'rpsls' },
  ]);
});
