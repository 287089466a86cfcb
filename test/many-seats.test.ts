// Matches of one to eight seats, through the API.
import { verify, verifyTournament } from '#games';
import { expectWholeFeed, readFeed } from './support/feed.js';
import pairs from './support/games/party-pairs.mjs';
import party from './support/games/party.mjs';
import {
  anonymous,
  emptyDatabase,
  hosted,
  openStream,
  operator,
  until,
  verdict,
} from './support/index.js';
import { ratingsAfter } from './support/rated.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import { socketOf } from './support/socket.mjs';
import { field } from './support/tournaments.js';

const OPEN = { type: 'open' };
const COMPUTER = { type: 'computer' };
const invite = ({ id }) => ({ type: 'player', id });
const pick = (number) => ({ type: 'pick', number });

let server;
beforeAll(async () => {
  server = await hosted({
    ...(await emptyDatabase()),
    ...TO_LOOPBACK,
    GEMFALL_GAMES: ['party', 'party-pairs']
      .map((name) => `test/support/games/${name}.mjs`)
      .concat('examples/hearts.js', 'examples/shut-the-box.js')
      .join(),
  });
});
afterAll(stopReceivers);

const create = (host, opponents, terms) => host.create({ game: 'party', opponents, ...terms });
const post = (caller, { id }, action, body) => caller.post(`/v1/matches/${id}/${action}`, body);
const idsIn = async (caller, query) =>
  (await caller.ok('GET', `/v1/matches?${query}`)).items.map(({ id }) => id);

/** A match that has started, with a new player in each seat. */
async function table(seats, terms) {
  const players = await field(server, seats);
  const [host, ...guests] = players;
  const match = await create(host, guests.map(invite), terms);
  for (const guest of guests) await guest.act(match, 'join');
  return { match, players };
}

/** Each player always picks their number. Gives the match at its end. */
async function playOut({ match, players }, numbers) {
  const ends = players.map((player, seat) => player.playOut(match, () => pick(numbers[seat])));
  return (await Promise.all(ends))[0];
}

async function expectToVerify(caller, { id }) {
  const file = await caller.ok('GET', `/v1/matches/${id}/export`);
  expect(verify(file, { games: [party, pairs] })).toMatchObject({ status: 'holds' });
}

describe('creating a match', () => {
  let host, guest;
  beforeAll(async () => ([host, guest] = await field(server, 2)));

  it("fills the game's fewest seats with basic computers", async () => {
    const types = async (game) =>
      (await host.create({ game })).seats.map((one) => one.level ?? one.type);
    expect(await types('hearts')).toEqual(['player', 'basic', 'basic', 'basic']);
    expect(await types('shut-the-box')).toEqual(['player']);
  });

  it('puts the creator in the seat that they pick, and the others around them in order', async () => {
    const match = await create(host, [OPEN, invite(guest), COMPUTER], { seat: 2 });
    expect(match).toMatchObject({ you: 2, host: 2, awaited: [0, 1], teams: [0, 1, 2, 3] });
    expect(match.seats.map(({ id, type }) => id ?? type)).toEqual([
      'open',
      guest.id,
      host.id,
      'computer',
    ]);
    expect((await host.act(match, 'cancel')).status).toBe('cancelled');
    await expectToVerify(host, match);
  });

  it('draws a seat from the seed, so that any may come up', async () => {
    const seatOn = async (seed) =>
      (await create(host, [COMPUTER, COMPUTER], { seat: 'random', seed })).you;
    const seeds = [...'abcdefghijkl'];
    const seats = await Promise.all(seeds.map(seatOn));
    expect(new Set(seats)).toEqual(new Set([0, 1, 2]));
    expect(await Promise.all(seeds.map(seatOn))).toEqual(seats);
  });

  it('lets the creator take the second seat of a built-in game, with their own deck', async () => {
    const [, { id, faction }] = (await host.ok('GET', '/v1/games')).items.find(
      (game) => game.id === 'gwent-full',
    ).decks;
    const waiting = await host.create({ game: 'gwent-full', opponent: OPEN, seat: 1, deck: id });
    const match = await guest.act(waiting, 'join');
    expect([match.you, match.options.decks[1].faction.id]).toEqual([0, faction]);
    await guest.act(match, 'resign');
    await expectToVerify(host, match);
  });

  it.each([
    [{ game: 'hearts', opponent: OPEN }, '/opponent', 'hearts has 4 seats'],
    [{ game: 'hearts', opponents: [OPEN] }, '/opponents', 'makes 2 with you'],
    [{ game: 'rpsls', opponents: [] }, '/opponents', 'rpsls has 2 seats'],
    [{ game: 'shut-the-box', opponent: COMPUTER }, '/opponent', 'has 1 seat'],
    [{ opponents: Array(8).fill(OPEN) }, '/opponents', '0 to 7'],
    [{ opponents: [OPEN], opponent: OPEN }, '/opponent', 'left out'],
    [{ opponents: [OPEN, { type: 'computer', level: 'expert' }] }, '/opponents/1/level', 'one of'],
    [{ opponents: [COMPUTER, OPEN], seed: 'known' }, '/seed', 'only for'],
    [{ opponents: [OPEN], seat: 2 }, '/seat', '0 to 1'],
    [{ seat: 'first' }, '/seat', '"random"'],
    [{ clock: { bankSeconds: 60 }, turnSeconds: 60 }, '/clock', 'turnSeconds'],
    [{ clock: { bankSeconds: 0 } }, '/clock/bankSeconds', 'from 1'],
  ])('refuses %j', async (request, pointer, words) => {
    const { body } = await host.post('/v1/matches', { game: 'party', ...request });
    expect(body.errors).toEqual([{ pointer, detail: expect.stringContaining(words) }]);
  });

  it('gives nobody two seats', async () => {
    const { body } = await host.post('/v1/matches', {
      game: 'party',
      opponents: [invite(guest), invite(guest)],
    });
    expect(body.errors[0].pointer).toBe('/opponents/1/id');
  });

  it('takes any number of seats from the operator, and starts at once', async () => {
    const seats = [COMPUTER, invite(host), invite(guest)];
    const match = await operator(server).create({ game: 'party', seats });
    expect(await host.read(match, '?wait=30')).toMatchObject({ you: 1, toMove: [1] });
  });

  it('is described by the list of games', async () => {
    const { items } = await anonymous(server).ok('GET', '/v1/games');
    expect(items.find(({ id }) => id === 'party')).toMatchObject({
      seats: { min: 1, max: 8 },
      rules: 'Pick numbers.\n\nThe highest sum wins.',
    });
    expect(items[0]).toMatchObject({ seats: { min: 2, max: 2 }, seatNames: null });
  });
});

describe('a waiting match', () => {
  it('seats exactly three of eight who race for three seats', async () => {
    const [host, ...crowd] = await field(server, 9);
    const match = await create(host, [OPEN, OPEN, OPEN]);
    const answers = await Promise.all(crowd.map((player) => post(player, match, 'join')));
    expect(answers.map(verdict).sort()).toEqual([
      ...Array(3).fill('200'),
      ...Array(5).fill('409 seat-taken'),
    ]);
    const { status, seats } = await host.read(match);
    const seated = answers.map(({ body }, index) => seats[body.you]?.id === crowd[index].id);
    expect([status, seated.filter(Boolean).length]).toEqual(['playing', 3]);
  });

  it('stays in the lobby, and tells its stream of each seat, until the last is filled', async () => {
    const [host, guest, onlooker] = await field(server, 3);
    const match = await create(host, [OPEN, OPEN], { label: 'filling' });
    const stream = await openStream(host, match);
    const lobby = () => idsIn(onlooker, 'scope=open&label=filling');
    const { version } = await guest.act(match, 'join');
    await stream.reaches(version);
    expect(await lobby()).toEqual([match.id]);
    expect(verdict(await post(guest, match, 'computer'))).toBe('403 forbidden');
    expect(verdict(await post(host, match, 'computer', { seat: 1 }))).toBe('409 seat-taken');

    const { body } = await post(host, match, 'computer', { level: 'random' });
    expect(body).toMatchObject({ status: 'playing', rated: false, awaited: [] });
    expect(await lobby()).toEqual([]);
    expect((await anonymous(server).get(`/v1/matches/${match.id}/invitation`)).body.status).toBe(
      'taken',
    );
    await playOut({ match, players: [host, guest] }, [1, 2]);
    await expectToVerify(host, match);
  });

  it('forgets one who gives their seat back, even if they repeat that request', async () => {
    const [host, quitter, ...others] = await field(server, 4);
    const match = await create(host, [OPEN, OPEN]);
    await quitter.act(match, 'join');
    const giveBack = () =>
      quitter.post(`/v1/matches/${match.id}/cancel`, undefined, { 'idempotency-key': 'k' });
    expect((await giveBack()).body).toMatchObject({
      status: 'waiting',
      you: null,
      awaited: [1, 2],
    });
    expect(await idsIn(quitter, 'scope=mine')).toEqual([]);
    for (const other of others) await other.act(match, 'join');
    expect([await giveBack(), await quitter.get(`/v1/matches/${match.id}`)].map(verdict)).toEqual(
      Array(2).fill('404 not-found'),
    );
    await expectWholeFeed(others[1], [match]);
    expect((await readFeed(quitter)).events).toEqual([]);
  });

  it('gives each player a feed with every event once, however they came and went', async () => {
    const [host, guest, other, last] = await field(server, 4);
    const match = await create(host, [OPEN, OPEN, OPEN]);
    for (const [player, action] of [
      [guest, 'join'],
      [guest, 'cancel'],
      [other, 'join'],
      [guest, 'join'],
      [last, 'join'],
    ])
      await player.act(match, action);
    for (const player of [host, guest, other, last])
      await expectWholeFeed(player, [match], { limit: 2 });
    const { events } = await readFeed(last, { types: 'SeatGivenBack', limit: 1 });
    expect(events.map(({ version }) => version)).toEqual([3]);
  });

  it('tells one who gave their seat back of nobody later, and of the match again if they return', async () => {
    const [host, guest, other, last] = await field(server, 4);
    const receiver = await startReceiver(() => 500);
    const hook = await guest.ok('POST', '/v1/webhooks', {
      url: receiver.url,
      eventTypes: ['SeatGivenBack'],
    });
    const match = await create(host, [OPEN, invite(last)]);
    await guest.act(match, 'join');
    const socket = await socketOf(guest);
    await socket.ask({ type: 'watch', scope: 'mine' });
    await guest.act(match, 'cancel');
    await other.act(match, 'join');
    await socket.hears(({ problem }) => problem?.code === 'not-found');

    const { id } = await until(() => receiver.requests[0]);
    receiver.answer = () => 204;
    await guest.ok('POST', `/v1/webhooks/${hook.id}/deliveries/${id}/retry`);
    const { body } = await until(() => receiver.requests.find(({ status }) => status === 204));
    expect(body.match.seats[1]).toEqual(OPEN);

    await other.act(match, 'cancel');
    await guest.act(match, 'join');
    expect((await socket.reaches(await last.act(match, 'join'))).match).toMatchObject({
      status: 'playing',
      you: 1,
    });
    socket.ws.close();
  });

  it('is ended by a guest who declines', async () => {
    const [host, guest, stranger] = await field(server, 3);
    const match = await create(host, [invite(guest), OPEN, OPEN]);
    await stranger.act(match, 'join');
    expect((await guest.act(match, 'cancel')).status).toBe('cancelled');
    expect((await anonymous(server).get(`/v1/matches/${match.id}/invitation`)).body.status).toBe(
      'declined',
    );
    await expectToVerify(host, match);
  });
});

describe('in play', () => {
  it('each seat sees only its own moves and words for them, by every way of reading', async () => {
    const [host, second, third] = await field(server, 3);
    const receiver = await startReceiver();
    await third.ok('POST', '/v1/webhooks', {
      url: receiver.url,
      view: 'seat',
      eventTypes: ['MoveMade'],
    });
    const socket = await socketOf(third);
    await socket.ask({ type: 'watch', scope: 'mine' });
    const match = await create(host, [OPEN, OPEN], { options: { atOnce: true } });
    await second.act(match, 'join');
    expect((await third.act(match, 'join')).moveTexts).toEqual([
      'pick 1',
      'pick 2',
      'pick 3',
      'pick 4',
    ]);
    const stream = await openStream(third, match);
    await host.move(match, pick(4));
    const { version, state } = await third.move(match, pick(2));
    expect(state).toEqual({ own: [2] });

    await Promise.all([stream.reaches(version), socket.reaches({ ...match, version })]);
    await until(() => receiver.requests.length === 2);
    const hooked = receiver.requests
      .map(({ body }) => body.data)
      .sort((a, b) => a.version - b.version);
    const { events: fed } = await expectWholeFeed(third, [match]);
    for (const events of [
      await third.events(match),
      stream.events,
      socket.events(match),
      hooked,
      fed,
    ]) {
      const moves = events.filter(({ type }) => type === 'MoveMade');
      expect(moves.map(({ data, text }) => [data.move, text])).toEqual([
        [{ type: 'pick' }, 'pick a number'],
        [pick(2), 'pick 2'],
      ]);
    }
    expect(receiver.requests[0].body.match.seats.map(({ id }) => id)).toEqual([
      host.id,
      second.id,
      third.id,
    ]);
    expect(await Promise.all([host, second, third].map((one) => idsIn(one, 'toMove=me')))).toEqual([
      [],
      [match.id],
      [],
    ]);
    expect(verdict(await third.get(`/v1/matches/${match.id}?seat=0`))).toBe('403 forbidden');
    stream.close();
    socket.ws.close();
  });

  it('eight move at once, and the match can be replayed from each seat', async () => {
    const eight = await table(8, { options: { atOnce: true } });
    const numbers = [1, 2, 3, 4, 4, 3, 2, 1];
    expect((await playOut(eight, numbers)).result.ranks).toEqual([4, 3, 2, 1, 1, 2, 3, 4]);
    const [host] = eight.players;
    for (const [seat, number] of numbers.entries())
      expect((await host.read(eight.match, `?seat=${seat}`)).state.own).toEqual([number, number]);
    await expectToVerify(host, eight.match);
  });

  it('the others play on when one resigns, whose seat is no longer theirs to move', async () => {
    const { match, players } = await table(3);
    const [leaver, second, third] = players;
    await leaver.move(match, pick(4));
    expect(await leaver.act(match, 'resign')).toMatchObject({ status: 'playing', left: [0] });
    expect(
      [await post(leaver, match, 'moves', pick(4)), await post(leaver, match, 'resign')].map(
        verdict,
      ),
    ).toEqual(['409 not-your-turn', '409 already-left']);
    const end = await playOut({ match, players: [second, third] }, [1, 2]);
    expect(end).toMatchObject({
      left: [0],
      result: { winner: 2, reason: 'played', ranks: [3, 2, 1] },
    });
    await expectToVerify(leaver, match);
  });

  it('the others play on when one runs out of time', async () => {
    const { match, players } = await table(3, { turnSeconds: 2 });
    const end = await playOut({ match, players: players.slice(1) }, [1, 2]);
    expect(end).toMatchObject({ left: [0], result: { ranks: [3, 2, 1] } });
  });

  it('the others play on when one is erased, who also gives back a seat that waits', async () => {
    const { match, players } = await table(3);
    const [erased, second, third] = players;
    const waiting = await create(second, [OPEN, OPEN]);
    await erased.act(waiting, 'join');
    await erased.ok('DELETE', '/v1/me');
    expect(await second.read(waiting)).toMatchObject({ status: 'waiting', awaited: [1, 2] });
    expect((await playOut({ match, players: [second, third] }, [1, 2])).left).toEqual([0]);
  });

  it('a draw is agreed by all, and a repeated offer changes nothing', async () => {
    const { match, players } = await table(3);
    const offered = await players[2].act(match, 'draw');
    expect(await players[2].act(match, 'draw')).toEqual({ ...offered, drawOffers: [2] });
    expect(verdict(await post(players[0], match, 'draw', { accept: false }))).toBe(
      '422 invalid-request',
    );
    await players[0].act(match, 'draw');
    expect((await players[1].act(match, 'draw')).result).toEqual({
      winner: null,
      reason: 'agreed',
      ranks: [1, 1, 1],
    });
    expect((await players[0].ok('GET', '/v1/me')).record.party).toEqual({
      wins: 0,
      losses: 0,
      draws: 1,
    });
    await expectToVerify(players[0], match);
    const against = await create(players[0], [COMPUTER]);
    expect(verdict(await post(players[0], against, 'draw'))).toBe('409 no-draw');
  });
});

describe('ratings', () => {
  // By hand, for newcomers: φ = 350 / 173.7178 = 2.01476, g(φ) = 0.66907 and E = ½. Three opponents
  // give v = 1 / (3 g² / 4) = 2.97849 and φ'² = 1 / (1 / (φ² + 0.06²) + 1 / v) = 1.71859. The change
  // is 173.7178 φ'² g (wins − 1½) = 199.75 (wins − 1½), and the deviation 173.7178 φ' = 227.74.
  it('of four people move as worked out by hand', async () => {
    const four = await table(4);
    await playOut(four, [3, 1, 4, 2]);
    const { seats } = await ratingsAfter(four.players[0], four.match);
    const changes = [99.88, -299.63, 299.63, -99.88].map((change) => expect.closeTo(change, 1));
    expect(seats).toMatchObject(
      changes.map((change) => ({ change, deviation: expect.closeTo(227.74, 1), matches: 1 })),
    );
    expect((await four.players[0].read(four.match)).ratingChanges).toEqual(changes);
    const records = await Promise.all(four.players.map((one) => one.ok('GET', '/v1/me')));
    expect(records.map(({ record }) => [record.party.wins, record.party.losses])).toEqual([
      [0, 1],
      [0, 1],
      [1, 0],
      [0, 1],
    ]);
  });

  it('spare the team-mate of one who left before moving, whatever the computer then played', async () => {
    const { match, players } = await table(4, { game: 'party-pairs' });
    await players[0].act(match, 'resign');
    await playOut({ match, players: players.slice(1) }, [4, 1, 4]);
    const { seats } = await ratingsAfter(players[1], match);
    expect(seats.map(({ change, matches }) => [Math.sign(change), matches])).toEqual([
      [-1, 1],
      [1, 1],
      [0, 0],
      [1, 1],
    ]);
    expect((await players[2].read(match)).ratingChanges[2]).toBe(0);
  });
});

describe('a rematch', () => {
  it('turns the seats to whoever offers, and starts when all have accepted, even at once', async () => {
    const clock = { bankSeconds: 600, incrementSeconds: 2 };
    const four = await table(4, { game: 'party-pairs', clock });
    const { match, players } = four;
    await playOut(four, [1, 2, 3, 4]);
    const offer = await players[1].act(match, 'rematch');
    expect(offer.seats.map(({ id }) => id)).toEqual([1, 2, 3, 0].map((seat) => players[seat].id));
    expect((await players[3].ok('GET', `/v1/matches/${match.id}/rematch`)).offer).toEqual({
      matchId: offer.id,
      by: 1,
      status: 'waiting',
    });
    const answers = await Promise.all(
      [...players, ...players].map((one) => one.act(match, 'rematch')),
    );
    expect(new Set(answers.map(({ id }) => id))).toEqual(new Set([offer.id]));
    expect(await players[0].read(offer)).toMatchObject({ status: 'playing', clock });
  });

  it('keeps the seats if turning them would split a team', async () => {
    const three = await table(3, { game: 'party-pairs' });
    await playOut(three, [1, 2, 3]);
    const offer = await three.players[1].act(three.match, 'rematch');
    expect(offer).toMatchObject({ host: 1, seats: three.players.map(invite) });
  });
});

describe('seeks', () => {
  const seek = (player, terms) => player.post('/v1/seeks', { game: 'party', ...terms });

  it('fill a table from those with equal seats and clocks', async () => {
    const players = await field(server, 5);
    const clock = { bankSeconds: 300, incrementSeconds: 3 };
    const terms = [
      { seats: 3, clock },
      { seats: 4, clock },
      { seats: 3, clock: { bankSeconds: 300 } },
      { seats: 3, clock },
    ];
    for (const [index, one] of terms.entries())
      expect((await seek(players[index], one)).body.status).toBe('waiting');
    const { matchId } = (await seek(players[4], terms[0])).body;
    const match = await players[4].read({ id: matchId });
    expect(match).toMatchObject({ status: 'playing', rated: true, clock, turnSeconds: null });
    expect(match.seats.map(({ id }) => id).sort()).toEqual(
      [0, 3, 4].map((index) => players[index].id).sort(),
    );
  });

  it.each([
    [{ game: 'shut-the-box' }, '/game', 'has 1 seat'],
    [{ game: 'hearts', seats: 3 }, '/seats', 'has 4 seats'],
    [{ game: 'party-pairs' }, '/game', 'only one team'],
    [{ clock: { bankSeconds: 9 } }, '/clock/bankSeconds', 'at least 10'],
  ])('refuse %j', async (terms, pointer, words) => {
    const [player] = await field(server, 1);
    expect((await seek(player, terms)).body.errors).toEqual([
      { pointer, detail: expect.stringContaining(words) },
    ]);
  });
});

describe('a tournament', () => {
  const cup = (terms) =>
    operator(server).post('/v1/tournaments', { name: 'Cup', format: 'knockout', ...terms });

  it.each([
    ['hearts', 'hearts has 4 seats'],
    ['party-pairs', 'only one team'],
  ])('refuses %s, and says why', async (game, words) => {
    expect((await cup({ game })).body.errors).toEqual([
      { pointer: '/game', detail: expect.stringContaining(words) },
    ]);
  });

  it('plays with two seats a game that allows them, on its clock, and verifies', async () => {
    const players = await field(server, 2);
    const clock = { bankSeconds: 300, incrementSeconds: 1 };
    const { body } = await cup({ game: 'party', clock, players: players.map(({ id }) => id) });
    const path = `/v1/tournaments/${body.id}`;
    const { pairings } = await operator(server).ok('POST', `${path}/start`);
    const match = { id: pairings[0].matchIds[0] };
    expect([body, await playOut({ match, players }, [4, 1])]).toMatchObject(
      Array(2).fill({ clock, turnSeconds: null }),
    );
    await until(async () => (await operator(server).ok('GET', path)).status === 'finished');
    expect(
      verifyTournament(await operator(server).ok('GET', `${path}/export`), { games: [party] })
        .status,
    ).toBe('holds');
  });
});
