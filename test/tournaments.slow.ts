import { Webhook } from 'standardwebhooks';
import { GemfallClient } from '#client';
import { verifyTournament } from '#games';
import {
  anonymous,
  Caller,
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  hosted,
  operator,
  signUp,
  until,
  verdict,
} from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import {
  act,
  entered,
  eventsOf,
  favouritesWin,
  field,
  finished,
  once,
  pathOf,
  playOut,
  read,
  started,
} from './support/tournaments.js';

let server;
let boss;
beforeAll(async () => {
  server = await hosted({
    ...(await emptyDatabase()),
    ...TO_LOOPBACK,
    GEMFALL_RATE_LIMIT: '0',
    GEMFALL_GAMES: 'examples/four-in-a-row.ts',
  });
  boss = operator(server);
});
afterAll(stopReceivers);

const table = ({ standings }) => standings.map(({ rank, name, points }) => [rank, name, points]);
const TERMS = { name: 'Cup', game: 'rpsls', format: 'swiss' };

describe('each format', () => {
  it('plays a round robin of an odd field, twice at each table with the seats swapped', async () => {
    const players = await field(server, 3);
    const terms = { format: 'round-robin', matchesPerPairing: 2, game: 'gwent' };
    const cup = await playOut(players, await started(boss, players, terms));
    expect(table(cup)).toEqual([
      [1, 'Seed 1', 2],
      [2, 'Seed 2', 1],
      [3, 'Seed 3', 0],
    ]);

    const { items } = await anonymous(server).ok('GET', `/v1/matches?tournament=${cup.id}`);
    expect(items.map(({ tournamentId }) => tournamentId)).toEqual(Array(6).fill(cup.id));
    expect(new Set(items.map(({ seats }) => seats[0].id + seats[1].id)).size).toBe(6);
    expect(new Set(items.map(({ seed }) => seed)).size).toBe(6);
  });

  it("plays a Swiss of the operator's players, and exports it with its matches", async () => {
    const players = await field(server, 5);
    const open = await entered(boss, [], { format: 'swiss', players: players.map(({ id }) => id) });
    const cup = await playOut(players, await act(boss, open, 'start'));
    expect(cup).toMatchObject({ status: 'finished', round: 3, rounds: 3 });
    expect(table(cup)[0]).toEqual([1, 'Seed 1', 3]);
    // Two pairings and a bye in each round.
    expect(cup.standings.reduce((sum, { points }) => sum + points, 0)).toBe(9);

    const exported = await read(anonymous(server), cup, '/export');
    expect(exported.events).toEqual(await eventsOf(boss, cup));
    const ids = cup.pairings.flatMap(({ matchIds }) => matchIds);
    expect(exported.matches.map(({ matchId }) => matchId)).toEqual(ids);
    await boss.ok('PATCH', `/v1/matches/${ids[0]}`, { hidden: true });
    expect(verdict(await players[0].get(pathOf(cup, '/export')))).toBe('403 forbidden');
  });

  it('plays a knockout of a game from a file, through the typed client', async () => {
    const players = await field(server, 3);
    const clients = players.map(({ token }) => new GemfallClient({ server: server.url, token }));
    const { tournaments } = clients[0];
    const { id } = await tournaments.create({
      name: 'Cup',
      game: 'four-in-a-row',
      format: 'knockout',
    });
    for (const client of clients) await client.tournaments.join(id);
    await tournaments.start(id);
    await Promise.all(
      players.map(async (player, index) => {
        for await (const { yourMatchId } of clients[index].tournaments.follow(id))
          if (yourMatchId) await player.playOut({ id: yourMatchId });
      }),
    );
    const { pairings, standings } = await tournaments.read(id);
    expect(pairings.map(({ reason }) => reason)).toEqual(['bye', 'played', 'played']);
    expect(standings[0].playerId).toBe(pairings[2].winner);
    expect((await tournaments.events(id)).at(-1).type).toBe('TournamentFinished');
  });
});

describe('a tournament does not stall', () => {
  it('when the first to move does not show up', async () => {
    const cup = await started(boss, await field(server, 2), { turnSeconds: 1, game: 'gwent' });
    const [{ matchIds, reason }] = (await finished(boss, cup)).pairings;
    expect(reason).toBe('forfeit');
    const { data } = (await eventsOf(boss, cup)).find(({ type }) => type === 'ResultRecorded');
    expect(data.outcome).toMatchObject({ absent: [1 - data.outcome.winner], walkover: true });
    expect((await boss.read({ id: matchIds[0] })).result.reason).toBe('timeout');
  });

  it('when nobody shows up: all lose, leave after two matches, and nobody wins', async () => {
    const terms = { turnSeconds: 1, format: 'swiss', rounds: 3 };
    const cup = await finished(boss, await started(boss, await field(server, 4), terms));
    expect(cup).toMatchObject({ round: 2, winners: [] });
    expect(cup.standings.map(({ points, losses }) => [points, losses])).toEqual(
      Array(4).fill([0, 2]),
    );
    expect(cup.entrants.map(({ reason }) => reason)).toEqual(Array(4).fill('no-show'));
    expect(verifyTournament(await read(boss, cup, '/export')).status).toBe('holds');
  });

  it('when a player who has moved runs out of time, which is no no-show', async () => {
    const players = await field(server, 2);
    const cup = await started(boss, players, { turnSeconds: 2 });
    const match = { id: cup.pairings[0].matchIds[0] };
    await Promise.all(players.map((one) => one.move(match, { type: 'throw', shape: 'rock' })));
    await once(boss, cup, ({ version }) => version > cup.version);
    const { data } = (await eventsOf(boss, cup)).find(({ type }) => type === 'ResultRecorded');
    expect(data.outcome).toEqual({ type: 'played', winner: null });
  });

  it.each([
    ['withdraws', (player, cup) => act(player, cup, 'withdraw')],
    ['is removed', ({ id }, cup) => boss.ok('DELETE', pathOf(cup, `/entrants/${id}`))],
    ['is suspended', ({ id }) => boss.ok('PATCH', `/v1/players/${id}`, { suspended: true })],
    ['is erased', (player) => player.ok('DELETE', '/v1/me')],
  ])('when a player %s', async (_, leave) => {
    const [leaver, stayer] = await field(server, 2);
    const cup = await started(boss, [leaver, stayer], { matchesPerPairing: 3 });
    await leave(leaver, cup);
    const { pairings, entrants } = await finished(boss, cup);
    expect(pairings).toMatchObject([{ winner: stayer.id, reason: 'forfeit' }]);
    expect(entrants.map(({ withdrawn }) => withdrawn)).toEqual([true, false]);
    expect((await boss.read({ id: pairings[0].matchIds[0] })).status).toBe('finished');
  });

  it('when a match is called off', async () => {
    const players = await field(server, 2);
    const cup = await started(boss, players, { format: 'swiss' });
    await boss.act({ id: cup.pairings[0].matchIds[0] }, 'cancel');
    await favouritesWin(players, await once(boss, cup, (now) => now.version > cup.version));
    expect((await finished(boss, cup)).pairings[0].matchIds).toHaveLength(2);
  });

  it('when its organiser is erased before the start', async () => {
    const organiser = await signUp(server);
    const cup = await entered(organiser, await field(server, 2));
    await organiser.ok('DELETE', '/v1/me');
    expect(await read(boss, cup)).toMatchObject({
      status: 'cancelled',
      organiser: { name: 'Deleted player' },
    });
  });
});

it("lets a cancelled tournament's matches be played out and rated", async () => {
  const [organiser, ...players] = await field(server, 3);
  const cup = await act(organiser, await started(organiser, players), 'cancel');
  const match = { id: cup.pairings[0].matchIds[0] };
  // The server takes tournaments in the order in which they fell due, so it has passed this one.
  const later = await started(boss, players);
  await act(players[0], later, 'withdraw');
  await finished(boss, later);
  for (const [index, shape] of ['rock', 'paper'].entries())
    await players[index].move(match, { type: 'throw', shape });
  expect((await read(players[0], cup)).yourMatchId).toBe(match.id);
  await players[0].act(match, 'resign');
  expect((await read(players[0], cup)).yourMatchId).toBeNull();
  expect((await boss.ok('GET', `/v1/matches/${match.id}/ratings?wait=30`)).status).toBe('counted');
});

it('lets its organiser remove an entrant, once for each key, and nobody else', async () => {
  const [organiser, ...players] = await field(server, 3);
  const cup = await entered(organiser, players);
  const remove = (caller, { id }, headers) =>
    caller.send('DELETE', pathOf(cup, `/entrants/${id}`), undefined, headers);
  const key = { 'idempotency-key': 'out' };
  expect(verdict(await remove(players[0], players[1]))).toBe('403 forbidden');
  expect((await remove(organiser, players[0], key)).body.entrants).toMatchObject([
    { playerId: players[1].id },
  ]);
  expect(verdict(await remove(organiser, players[0], key))).toBe('200');
  expect(verdict(await remove(organiser, players[1], key))).toBe('422 idempotency-key-reused');
  expect(verdict(await remove(organiser, players[0]))).toBe('409 not-entered');
});

describe("an organiser's removal decides no rating", () => {
  const ratingsOf = ({ id }) => boss.ok('GET', `/v1/matches/${id}/ratings?wait=30`);
  const remove = (organiser, cup, { id }) => organiser.ok('DELETE', pathOf(cup, `/entrants/${id}`));

  it('of a player who has not moved, and is resigned at once', async () => {
    const [organiser, rival] = await field(server, 2);
    const cup = await started(organiser, [organiser, rival]);
    await remove(organiser, cup, rival);
    expect((await finished(boss, cup)).winners).toEqual([organiser.id]);
    expect((await boss.read({ id: cup.yourMatchId })).result.reason).toBe('resigned');
    expect((await ratingsOf({ id: cup.yourMatchId })).status).toBe('uncounted');
  });

  it('of a player who has moved, and plays the match out', async () => {
    const [organiser, rival] = await field(server, 2);
    const cup = await started(organiser, [organiser, rival]);
    const match = { id: cup.yourMatchId };
    await rival.move(match, { type: 'throw', shape: 'rock' });
    await remove(organiser, cup, rival);
    expect((await read(rival, cup)).yourMatchId).toBe(match.id);
    // The server now sees both gone, and resigns only for the one who chose to go.
    await act(organiser, cup, 'withdraw');
    expect((await finished(boss, cup)).winners).toEqual([]);
    const { seats } = await ratingsOf(match);
    expect(seats[(await rival.read(match)).you].change).toBeGreaterThan(0);
  });
});

it('answers a wait when an entrant is renamed', async () => {
  const [player] = await field(server, 1);
  const cup = await entered(boss, [player]);
  const names = [];
  const { tournaments } = new GemfallClient({ server: server.url });
  for await (const { entrants } of tournaments.follow(cup.id, {
    signal: AbortSignal.timeout(20_000),
  })) {
    if (names.push(entrants[0].name) === 2) break;
    void player.ok('PATCH', '/v1/me', { name: 'Renamed' });
  }
  expect(names).toEqual(['Seed 1', 'Renamed']);
});

describeOnPostgres('on two servers', () => {
  let one, other, env;
  beforeAll(async () => {
    env = await emptyDatabase();
    [one, other] = [await hosted(env), await hosted(env)];
  });

  it('holds a player to 20 organised and 50 entered, however many are sent at once', async () => {
    const player = await signUp(one);
    const burst = async (paths, body) => {
      const send = (path, index) => new Caller([one, other][index % 2], player).post(path, body);
      return (await Promise.all(paths.map(send))).map(verdict).sort();
    };
    const over = (count) => Array(count).fill('429 rate-limited');
    expect(await burst(Array(60).fill('/v1/tournaments'), TERMS)).toEqual([
      ...Array(20).fill('201'),
      ...over(40),
    ]);
    const cups = await Promise.all(Array.from({ length: 56 }, () => entered(operator(one), [])));
    expect(await burst(cups.map((cup) => pathOf(cup, '/join')))).toEqual([
      ...Array(50).fill('200'),
      ...over(6),
    ]);
  });

  it('hides a tournament from all who are not in it, through a rebuild too', async () => {
    const [organiser, entrant, outsider] = await field(other, 3);
    const cup = await entered(organiser, [entrant], { name: '100% Rude' });
    const found = async (caller) =>
      (await caller.ok('GET', '/v1/tournaments?name=0%25%20rUDE')).items.map(
        ({ hidden }) => hidden,
      );
    const held = outsider.get(pathOf(cup, `?wait=30&after=${cup.version}`));
    expect(await found(outsider)).toEqual([undefined]);
    expect((await operator(one).ok('PATCH', pathOf(cup), { hidden: true })).hidden).toBe(true);
    expect(verdict(await held)).toBe('404 not-found');
    expect((await gemfall(['rebuild'], { env })).code).toBe(0);

    for (const rest of ['', '/events', '/export', '/invitation'])
      expect(verdict(await anonymous(other).get(pathOf(cup, rest)))).toBe('404 not-found');
    expect(verdict(await outsider.post(pathOf(cup, '/join')))).toBe('404 not-found');
    const callers = [anonymous(other), outsider, entrant, organiser, operator(other)];
    expect(await Promise.all(callers.map(found))).toEqual([
      [],
      [],
      [undefined],
      [undefined],
      [true],
    ]);
    await operator(one).ok('PATCH', pathOf(cup), { hidden: false });
    expect(await found(outsider)).toEqual([undefined]);
  });
});

it("shows an entrant's deck to nobody else, and plays it", async () => {
  const [owner, rival] = await field(server, 2);
  const cup = await entered(rival, [rival], { game: 'gwent-full' });
  expect(verdict(await owner.post(pathOf(cup, '/join'), { deck: 'none' }))).toBe(
    '422 invalid-request',
  );
  await act(owner, cup, 'join', { deck: 'saltborn' });
  const entryFor = async (caller) => (await eventsOf(caller, cup)).at(-1).data;
  const { loadout } = await entryFor(owner);
  for (const caller of [rival, boss, anonymous(server)])
    expect(await entryFor(caller)).toEqual({ playerId: owner.id });
  expect((await eventsOf(rival, cup))[1].data.loadout).not.toEqual(loadout);

  const match = await owner.read({ id: (await act(rival, cup, 'start')).yourMatchId });
  expect(match.options.decks[match.you]).toEqual(loadout);
});

it('lets anyone find and watch a tournament that was given only a name, game and format', async () => {
  const [organiser, ...players] = await field(server, 3);
  const cup = await started(organiser, players, { visibility: undefined });
  for (const reader of [organiser, anonymous(server)]) {
    const listed = await reader.ok('GET', '/v1/tournaments');
    expect(listed.items.map(({ id }) => id)).toContain(cup.id);
    const [matchId] = (await read(reader, cup)).pairings[0].matchIds;
    const { items } = await reader.ok('GET', `/v1/matches?tournament=${cup.id}`);
    expect(items).toMatchObject([{ id: matchId, tournamentId: cup.id }]);
    expect((await reader.get(`/v1/matches/${matchId}`)).status).toBe(200);
    expect(verdict(await reader.get(pathOf(cup, '/export')))).toBe('409 tournament-not-over');
  }
});

it('lists a private tournament only for those in it, and lets in whoever has its id', async () => {
  const [organiser, guest, outsider] = await field(server, 3);
  const older = await entered(organiser, [guest], { visibility: 'private' });
  const newer = await entered(organiser, [guest]);
  const list = (caller, query = '') => caller.ok('GET', `/v1/tournaments${query}`);
  const ids = ({ items }) => items.map(({ id }) => id);

  const first = await list(guest, '?scope=mine&limit=1');
  const second = await list(guest, `?scope=mine&limit=1&cursor=${first.next}`);
  expect([ids(first), ids(second), second.next]).toEqual([[newer.id], [older.id], null]);
  expect(ids(await list(outsider))).toContain(newer.id);
  expect(ids(await list(outsider))).not.toContain(older.id);
  expect(verdict(await anonymous(server).get(pathOf(older)))).toBe('404 not-found');

  await act(organiser, older, 'join');
  await act(organiser, older, 'start');
  const matchesFor = (caller) => caller.ok('GET', `/v1/matches?tournament=${older.id}`);
  expect((await matchesFor(guest)).items).toHaveLength(1);
  expect((await matchesFor(outsider)).items).toEqual([]);
});

it('takes copies of a request once, and every one of many entries at once', async () => {
  const players = await field(server, 12);
  const create = (body) => boss.post('/v1/tournaments', body, { 'idempotency-key': 'cup' });
  expect((await create({ ...TERMS, game: 'none' })).status).toBe(422);
  const [{ body: cup }, copy] = await Promise.all([create(TERMS), create(TERMS)]);
  expect(copy.body.id).toBe(cup.id);
  expect(verdict(await create({ ...TERMS, rounds: 2 }))).toBe('422 idempotency-key-reused');

  const join = (player) => player.post(pathOf(cup, '/join'), {}, { 'idempotency-key': 'in' });
  const answers = await Promise.all([...players, ...players].map(join));
  expect(answers.map(verdict)).toEqual(Array(24).fill('200'));
  expect(await read(boss, cup)).toMatchObject({ entrantCount: 12, version: 13 });
});

it('names what is wrong with a request', async () => {
  const player = await signUp(server);
  const faultIn = async (changes) =>
    (await boss.post('/v1/tournaments', { ...TERMS, ...changes })).body.errors?.[0].pointer;
  expect(await faultIn({ name: ' ' })).toBe('/name');
  expect(await faultIn({ format: 'knockout', rounds: 3 })).toBe('/rounds');
  expect(await faultIn({ players: [player.id, player.id.toUpperCase()] })).toBe('/players/1');
  expect(await faultIn({ players: [crypto.randomUUID()] })).toBe('/players/0');
  expect(await faultIn({ players: Array(257).fill(player.id) })).toBe('/players');
  expect(verdict(await player.post('/v1/tournaments', { ...TERMS, players: [] }))).toBe(
    '403 forbidden',
  );

  const cup = await entered(player, [player]);
  expect(verdict(await player.post(pathOf(cup, '/join')))).toBe('409 already-entered');
  expect(verdict(await player.post(pathOf(cup, '/start')))).toBe('409 too-few-entrants');
});

it('sends its events to the webhooks that name their types, without decks', async () => {
  const players = await field(server, 2);
  const [named, unnamed] = [await startReceiver(), await startReceiver()];
  const eventTypes = ['EntrantJoined', 'TournamentFinished'];
  const { secret } = await players[0].ok('POST', '/v1/webhooks', { url: named.url, eventTypes });
  const plain = await players[0].ok('POST', '/v1/webhooks', { url: unnamed.url });
  const cup = await playOut(players, await started(boss, players, { game: 'gwent' }));

  await until(() => named.requests.length === 3);
  const bodies = named.requests.map(({ raw, headers }) => new Webhook(secret).verify(raw, headers));
  const tournament = { id: cup.id, name: 'Cup', game: 'gwent', format: 'knockout' };
  const wanted = (await eventsOf(boss, cup)).filter(({ type }) => eventTypes.includes(type));
  expect(bodies.sort((a, b) => a.data.version - b.data.version)).toEqual(
    wanted.map((data) => ({ type: data.type, timestamp: data.at, data, match: null, tournament })),
  );
  const { items } = await players[0].ok('GET', `/v1/webhooks/${plain.id}/deliveries`);
  expect(new Set(items.map(({ matchId }) => matchId))).toEqual(new Set(cup.pairings[0].matchIds));
});
