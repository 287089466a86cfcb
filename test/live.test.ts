import pg from 'pg';
import {
  describeOnPostgres,
  emptyDatabase,
  openStream,
  operator,
  pair,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';

const throwOf = (shape) => ({ type: 'throw', shape });
const rpsls = { game: 'rpsls' };

describeOnPostgres('two servers on one database', () => {
  let settings, one, two, host, guest;
  const listeners =
    "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'gemfall-listener'";
  const bothListen = () =>
    until(
      async () =>
        (await sql(settings.DATABASE_URL, `SELECT ${listeners} AND query ^@ 'LISTEN'`)).length ===
        2,
    );

  beforeAll(async () => {
    settings = await emptyDatabase();
    [one, two] = await Promise.all([serve(settings), serve(settings)]);
    [host, guest] = [await signUp(one, 'Host'), await signUp(two, 'Guest')];
  });

  it('count both throws that are made in the same instant', async () => {
    const match = await pair(host, guest, { ...rpsls, options: { rounds: 40 } });
    for (let round = 1; round <= 20; round++) {
      await Promise.all([
        host.move(match, { ...throwOf('paper'), round }),
        guest.move(match, { ...throwOf('rock'), round }),
      ]);
    }
    expect((await host.read(match)).state).toMatchObject({ round: 21, score: [20, 0] });
  });

  it('seat one of the players who join in the same instant', async () => {
    const rivals = await Promise.all([one, two, one, two].map((server) => signUp(server)));
    for (let tries = 0; tries < 10; tries++) {
      const { id } = await host.create({ opponent: { type: 'open' } });
      const answers = await Promise.all(
        rivals.map((rival) => rival.post(`/v1/matches/${id}/join`)),
      );
      expect(answers.map(verdict).sort()).toEqual(['200', ...Array(3).fill('409 seat-taken')]);
    }
  });

  it('tell each other of a move by a notification', async () => {
    const ear = new pg.Client(settings.DATABASE_URL);
    const heard = [];
    await ear.on('notification', ({ payload }) => heard.push(...payload.split(' '))).connect();
    await ear.query('LISTEN gemfall_matches');
    await bothListen();
    const match = await pair(host, guest, { ...rpsls, options: { rounds: 200 } });
    const stream = await openStream(guest, match);
    // The poll alone would take two seconds a move, and this test's whole time twice over.
    let version;
    for (let round = 0; round < 100; round++) {
      await guest.move(match, throwOf('rock'));
      const woken = guest.read(match, '?wait=30');
      ({ version } = await host.move(match, throwOf('rock')));
      expect((await woken).version).toBe(version);
      await stream.reaches(version);
    }
    await until(() => heard.includes(`${match.id}:${version}`));
    await ear.end();
  });

  it('wake a reader whose notification was lost, and listen again', async () => {
    const match = await pair(host, guest, rpsls);
    const stream = await openStream(guest, match);
    await stream.reaches(match.version);
    await sql(settings.DATABASE_URL, `SELECT pg_terminate_backend(pid) ${listeners}`);
    await host.act(match, 'resign');
    expect(await stream.ended).toBe('closed');
    expect(stream.events).toMatchObject((await host.events(match)).map(({ hash }) => ({ hash })));
    await bothListen();
  });

  it.each([
    ['the player', (player) => player.at(one).post('/v1/me/token')],
    ['the operator', (player) => operator(one).post(`/v1/players/${player.id}/token`)],
  ])('give a token that %s replaced nothing more', async (_, replace) => {
    const player = await signUp(two);
    const match = await pair(host, player, { options: { starter: 0 } });
    const stream = await openStream(player, match);
    const waiting = player.get(`/v1/matches/${match.id}?wait=30`);
    await stream.reaches(match.version);

    const { status, body } = await replace(player);
    await host.move(match, { type: 'pass' });
    expect([status, verdict(await player.get('/v1/me')), verdict(await waiting)]).toEqual([
      201,
      '401 unauthenticated',
      '401 unauthenticated',
    ]);
    expect([await stream.ended, stream.events.length]).toEqual(['closed', match.version]);
    player.token = body.token;
    expect((await player.read(match)).you).toBe(1);
  });

  it('let a reader go on at another server when its own is killed', async () => {
    const doomed = await serve(settings);
    const match = await host.at(doomed).create({ options: { starter: 0 } });
    const before = await openStream(host.at(doomed), match);
    await host.at(doomed).move(match, match.legalMoves[0]);
    await before.reaches(match.version + 1);
    await doomed.kill();
    await before.ended;

    const after = await openStream(host, match, {
      query: '?after=1',
      headers: { 'last-event-id': before.frames.at(-1).id },
    });
    await host.playOut(match);
    await after.ended;
    const hashes = (events) => events.map(({ hash }) => hash);
    expect(hashes([...before.events, ...after.events])).toEqual(hashes(await host.events(match)));
  });

  itInTerminal.each([
    [
      'gwent',
      ['--option', 'starter=0'],
      [
        [0, '1'],
        [1, 'pass'],
        [0, 'pass'],
        [1, 'pass'],
        [0, 'pass'],
      ],
      /Host plays/,
    ],
    [
      'rpsls',
      ['--option', 'rounds=1'],
      [
        [0, 'Spock'],
        [1, '1'],
      ],
      /Host throws, unseen[^]*spock vaporizes rock/,
    ],
  ])('carry a match of %s between two terminals', async (game, options, answers, seenByGuest) => {
    const first = terminal(['play', game, '--open', ...options, '--server', one.url], {
      GEMFALL_TOKEN: host.token,
    });
    const [, id] = await first.shows(/--join (\S+)/);
    const second = terminal(['play', '--join', id, '--yes', '--server', two.url], {
      GEMFALL_TOKEN: guest.token,
    });
    await first.shows(/Guest joins/);
    await second.shows(/>$/);
    for (const [seat, answer] of answers) {
      const { version } = await host.read({ id });
      await [first, second][seat].shows(/Type .*>$/);
      [first, second][seat].type(answer);
      await until(async () => (await host.read({ id })).version > version);
    }
    await first.shows(/(the match|a draw)\.\nexit 0/);
    await second.shows(/(the match|a draw)\.\nexit 0/);
    expect(second.text()).toMatch(seenByGuest);
  });
});
