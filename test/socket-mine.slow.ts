import pg from 'pg';
import {
  anonymous,
  describeOnPostgres,
  emptyDatabase,
  hosted,
  pair,
  signUp,
} from './support/index.js';
import { socketOf, verdictOf } from './support/socket.mjs';
import { finished, started } from './support/tournaments.js';

const RPSLS = { game: 'rpsls' };
const ROCK = { type: 'throw', shape: 'rock' };
const MINE = { type: 'watch', scope: 'mine' };
const PING = { type: 'ping' };

describeOnPostgres("a socket that watches all of a player's matches", () => {
  let settings, one, other, ann, bob;
  beforeAll(async () => {
    settings = await emptyDatabase();
    [one, other] = await Promise.all([hosted(settings), hosted(settings)]);
  });
  beforeEach(async () => {
    [ann, bob] = await Promise.all([signUp(one, 'Ann'), signUp(other, 'Bob')]);
  });

  it('sends no step of a match after its unwatch, even under mine', async () => {
    const socket = await socketOf(ann);
    await socket.ask(MINE);
    const [dropped, kept] = [await pair(ann, bob, RPSLS), await pair(ann, bob, RPSLS)];
    await socket.reaches(dropped);
    await socket.ask({ type: 'unwatch', matchId: dropped.id });
    await ann.move(dropped, ROCK);
    await socket.reaches(await bob.move(kept, ROCK));
    expect(socket.events(dropped)).toHaveLength(dropped.version);
  });

  it('brings an unwatched match back with its last step, when it asks again', async () => {
    const socket = await socketOf(ann);
    await socket.ask(MINE);
    const match = await pair(ann, bob, RPSLS);
    await socket.reaches(match);
    await socket.ask({ type: 'unwatch', matchId: match.id });
    const thrown = await ann.move(match, ROCK);
    await socket.ask(MINE);
    await socket.reaches(thrown);
    expect(socket.events(match)).toEqual(await ann.events(match));
  });

  it("follows a player's present and future matches, each once, and nobody else's", async () => {
    const [over, present] = [await pair(ann, bob, RPSLS), await pair(ann, bob, RPSLS)];
    await ann.act(over, 'resign');
    const thrown = await ann.move(present, ROCK);
    const socket = await socketOf(ann);
    await socket.ask(MINE);
    await socket.ask(MINE);
    const away = ann.at(other);
    await bob.create({ ...RPSLS, visibility: 'public' });
    const future = [
      await pair(ann, bob, RPSLS),
      await pair(away, bob, RPSLS),
      await pair(bob, ann, RPSLS),
      await pair(bob, away, RPSLS),
      await bob.create({ ...RPSLS, opponent: { type: 'player', id: ann.id } }),
    ];
    for (const match of [thrown, ...future]) await socket.reaches(match);
    for (const match of future) expect(socket.events(match)).toEqual(await ann.events(match));
    expect(socket.steps(present).map(({ match }) => match)).toEqual([thrown]);
    expect(new Set(socket.messages.flatMap(({ matchId }) => matchId ?? [])).size).toBe(6);
  });

  describe.each(['the same', 'another'])('mine, for a match made on %s server', (where) => {
    let sockets, host, guest;
    beforeEach(async () => {
      [host, guest] = [ann, bob].map((player) => player.at(where === 'another' ? other : one));
      sockets = await Promise.all([ann, bob].map((player) => socketOf(player.at(one))));
      for (const socket of sockets) await socket.ask(MINE);
    });

    async function expectWhole(match) {
      await host.act(match, 'resign');
      const end = await host.read(match);
      // A finished match's log also has the secrets, which the live steps lacked.
      const hashes = (events) => events.map(({ hash }) => hash);
      for (const socket of sockets) {
        await socket.reaches(end);
        expect(hashes(socket.events(match))).toEqual(hashes(await host.events(match)));
      }
    }

    it('follows one that two seeks make', async () => {
      await host.ok('POST', '/v1/seeks', RPSLS);
      await expectWhole({ id: (await guest.ok('POST', '/v1/seeks', RPSLS)).matchId });
    });

    it('follows a rematch', async () => {
      const match = await pair(host, guest, RPSLS);
      await expectWhole(match);
      await host.act(match, 'rematch');
      await expectWhole(await guest.act(match, 'rematch'));
    });

    it("follows a tournament's", async () => {
      const cup = await started(host, [host, guest], { format: 'round-robin' });
      await expectWhole((await sockets[0].hears(({ type }) => type === 'step')).match);
      await finished(host, cup);
    });
  });

  it('repeats no step of a watched match that ends while it takes up the others', async () => {
    await Promise.all(Array.from({ length: 100 }, () => pair(ann, bob, RPSLS)));
    const [ending, last] = [await pair(ann, bob, RPSLS), await pair(ann, bob, RPSLS)];
    const socket = await socketOf(ann);
    await socket.ask({ type: 'watch', matchId: ending.id });
    await socket.ask(MINE);
    const end = await ann.act(ending, 'resign');
    await socket.reaches(last);
    await socket.reaches(await ann.move(last, ROCK));
    await socket.reaches(end);
    const versions = socket.steps(end).map(({ match }) => match.version);
    expect(versions).toEqual([1, ending.version, end.version]);
  });

  describe('while the feed is behind', () => {
    let sequencer;
    beforeEach(async () => {
      sequencer = new pg.Client(settings.DATABASE_URL);
      await sequencer.connect();
      await sequencer.query("SELECT pg_advisory_lock('feed'::regclass::oid::bigint)");
    });
    afterEach(() => sequencer.end());

    /** Only the feed tells of another server's match, and it tells in order. */
    async function catchUp(socket) {
      await sequencer.query('SELECT pg_advisory_unlock_all()');
      const last = await pair(bob, ann.at(other), RPSLS);
      await socket.reaches(last);
      await socket.reaches(await bob.move(last, ROCK));
    }

    it('sends nothing of a match that was over before it asked', async () => {
      const over = [await pair(ann, bob, RPSLS), await pair(bob, ann, RPSLS)];
      for (const match of over) await ann.act(match, 'resign');
      const socket = await socketOf(ann);
      await socket.ask(MINE);
      await catchUp(socket);
      expect(over.flatMap((match) => socket.steps(match))).toEqual([]);
    });

    it('starts each present match with its last step', async () => {
      const present = await Promise.all(Array.from({ length: 100 }, () => pair(ann, bob, RPSLS)));
      const socket = await socketOf(ann);
      await socket.ask(MINE);
      await catchUp(socket);
      for (const match of present) await socket.reaches(match);
      expect(present.map((match) => socket.steps(match).length)).toEqual(Array(100).fill(1));
    });

    it('sends all of each match that began after it asked, even if it asks again', async () => {
      const socket = await socketOf(ann);
      await socket.ask(MINE);
      const running = await pair(bob, ann.at(other), RPSLS);
      const over = await bob.act(await pair(bob, ann.at(other), RPSLS), 'resign');
      await socket.ask(MINE);
      await catchUp(socket);
      for (const match of [running, over]) {
        await socket.reaches(match);
        expect(socket.events(match)).toEqual(await ann.events(match));
      }
    });
  });

  it('has no mine for a caller with no token, who may stay', async () => {
    const socket = await socketOf(anonymous(one));
    expect(verdictOf(await socket.ask(MINE))).toBe('401 unauthenticated');
    expect(verdictOf(await socket.ask(PING))).toBe('done');
  });
});
