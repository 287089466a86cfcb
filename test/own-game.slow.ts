// A game from a file, on a real server.
import { Ajv } from 'ajv';
import {
  describeOnPostgres,
  emptyDatabase,
  gemfall,
  openStream,
  operator,
  pair,
  scratchFile,
  serve,
  signUp,
  sql,
  until,
  verdict,
} from './support/index.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

afterAll(stopReceivers);

/** Both seats bid in secret, at once, for a prize that is rolled anew each round. */
const AUCTION = `export default {
  id: 'auction',
  name: 'Auction',
  setUp: (_, chance) => ({ round: 1, prize: 1 + chance.int(6), bids: [null, null], won: [0, 0] }),
  toMove: ({ bids }) => [0, 1].filter((seat) => bids[seat] === null),
  legalMoves: () => [111, 222, 333, 666].map((amount) => ({ type: 'bid', amount, round: 'any' })),
  play(state, seat, { amount }, chance) {
    if (amount === 666 && state.round === 2) throw new Error('The bids were ' + state.bids);
    const bids = state.bids.with(seat, amount);
    if (bids.includes(null)) return { ...state, bids };
    const won = state.won.map((sum, one) => sum + (bids[one] > bids[1 - one] ? state.prize : 0));
    return { round: state.round + 1, prize: 1 + chance.int(6), bids: [null, null], won };
  },
  result: ({ round, won }) => (round > 3 ? { winner: won[0] === won[1] ? null : Number(won[1] > won[0]) } : null),
  view: ({ round, prize, won, bids }, seat) => ({ round, prize, won, yours: bids[seat] ?? null }),
  draw: ({ round }) => 'Round ' + round,
};
`;
const bid = (amount) => ({ round: 'any', amount, type: 'bid' });

describeOnPostgres('a game from a file', () => {
  let env, file, server, host, guest;
  const start = async (GEMFALL_GAMES) => {
    await server?.kill('SIGTERM');
    server = await serve({ ...env, ...TO_LOOPBACK, GEMFALL_GAMES });
    [host, guest] = [host?.at(server), guest?.at(server)];
  };
  const auction = (request) => pair(host, guest, { game: 'auction', ...request });
  const round = async (match, ...amounts) => {
    await host.move(match, bid(amounts[0]));
    return guest.move(match, bid(amounts[1]));
  };
  beforeAll(async () => {
    env = await emptyDatabase();
    file = scratchFile('auction.js', AUCTION);
    await start(`${file}, examples/four-in-a-row.ts`);
    [host, guest] = [await signUp(server), await signUp(server)];
  });

  it('is listed with the levels that it can have, and described', async () => {
    const { items } = await host.ok('GET', '/v1/games');
    const levels = items.map(({ id, levels }) => [id, levels.map((level) => level.id).sort()]);
    expect(levels.slice(3)).toEqual([
      ['auction', ['basic', 'random']],
      ['four-in-a-row', ['basic', 'expert', 'random']],
    ]);
    const { components } = await host.ok('GET', '/openapi.json');
    const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema({ components }, 'api');
    const match = await auction();
    expect(ajv.validate('api#/components/schemas/Match', match)).toBe(true);
    for (const event of await host.events(match))
      expect(ajv.validate('api#/components/schemas/Event', event)).toBe(true);
  });

  it('keeps a bid from the other seat, a spectator, the stream and a webhook', async () => {
    const receiver = await startReceiver();
    await guest.ok('POST', '/v1/webhooks', {
      url: receiver.url,
      view: 'seat',
      eventTypes: ['MoveMade'],
    });
    const match = await auction();
    const stream = await openStream(guest, match);
    const moved = await host.move(match, bid(333));
    expect(moved).toMatchObject({ state: { yours: 333 }, drawing: 'Round 1', toMove: [1] });
    await stream.reaches(moved.version);
    await until(() => receiver.requests.length > 0);

    const moveIn = (events) => events.find(({ type }) => type === 'MoveMade').data;
    const logs = [await guest.events(match), await operator(server).events(match), stream.events];
    expect([...logs.map(moveIn), receiver.requests[0].body.data.data]).toEqual(
      Array(4).fill({ seat: 0 }),
    );
    expect(moveIn(await host.events(match))).toEqual({ seat: 0, move: bid(333) });
    expect((await guest.read(match)).state.yours).toBeNull();
    stream.close();
  });

  it('is played to the end, recorded, replayed from either seat and verified', async () => {
    const match = await auction();
    expect(verdict(await host.post(`/v1/matches/${match.id}/moves`, bid(5)))).toBe(
      '409 illegal-move',
    );
    await round(match, 333, 111);
    await round(match, 222, 111);
    expect((await round(match, 111, 111)).result).toEqual({
      winner: 0,
      reason: 'played',
      ranks: [1, 2],
    });
    expect((await host.ok('GET', '/v1/me')).record.auction).toEqual({
      wins: 1,
      losses: 0,
      draws: 0,
    });
    const seen = (seat) => guest.read(match, `?version=${match.version + 1}&seat=${seat}`);
    expect([(await seen(0)).state.yours, (await seen(1)).state.yours]).toEqual([333, null]);

    const saved = scratchFile(
      'match.json',
      (await host.get(`/v1/matches/${match.id}/export`)).text,
    );
    expect((await gemfall(['verify', saved, '--game', file])).code).toBe(0);
  });

  it('stores nothing when the game throws, and tells only the log why', async () => {
    const match = await auction();
    await round(match, 111, 222);
    const { version } = await guest.move(match, bid(333));
    const answer = await host.post(`/v1/matches/${match.id}/moves`, bid(666));
    expect(verdict(answer)).toBe('500 game-fault');
    expect(answer.text).not.toContain('333');
    await until(() => server.stderr.includes('auction.js:8'));
    expect((await host.move(match, bid(111))).version).toBe(version + 2);
  });

  it('has a clock, and an expert that thinks in a worker', async () => {
    const timed = await auction({ turnSeconds: 1 });
    await host.move(timed, bid(111));
    expect((await host.read(timed, '?wait=30')).result).toEqual({
      winner: 0,
      reason: 'timeout',
      ranks: [1, 2],
    });

    const opponent = { type: 'computer', level: 'expert' };
    const ended = await host.playOut(
      await host.create({ game: 'four-in-a-row', opponent, seed: 'a' }),
    );
    expect(ended.result).toEqual({ winner: 1, reason: 'played', ranks: [2, 1] });
    expect(server.stderr).not.toContain('A search failed');
  });

  it('is rebuilt from its log', async () => {
    const rows = () => sql(env.DATABASE_URL, 'SELECT state FROM matches ORDER BY id');
    const before = await rows();
    await sql(env.DATABASE_URL, 'TRUNCATE matches');
    const games = ['--game', file, '--game', 'examples/four-in-a-row.ts'];
    expect((await gemfall(['rebuild', ...games], { env })).code).toBe(0);
    expect(await rows()).toEqual(before);
  });

  it('leaves its matches listed, and their clocks stopped, while it is not loaded', async () => {
    const finished = await guest.act(await auction(), 'resign');
    const match = await auction({ turnSeconds: 3 });
    await start('');
    const answer = await host.get(`/v1/matches/${match.id}`);
    expect([verdict(answer), answer.body.detail]).toEqual([
      '503 unavailable',
      expect.stringContaining('auction version 1'),
    ]);
    expect((await host.get(`/v1/matches/${finished.id}/export`)).status).toBe(200);

    // A match of a loaded game, on a longer clock, shows when this one's would have run out.
    const other = await pair(host, guest, { game: 'rpsls', turnSeconds: 4 });
    await until(async () => (await host.read(other)).result);
    const { items } = await host.ok('GET', '/v1/matches?game=auction&limit=1');
    expect(items).toMatchObject([{ id: match.id, status: 'playing', legalMoves: [] }]);

    await start(file);
    expect((await host.move(match, bid(111))).status).toBe('playing');
  });

  it('lets the operator call a match off while it is not loaded, and keeps its board', async () => {
    const match = await auction();
    await host.move(match, bid(333));
    await start('');
    const calledOff = { status: 'cancelled', rated: false };
    expect(await operator(server).act(match, 'cancel')).toMatchObject({
      ...calledOff,
      state: null,
    });
    await start(file);
    expect(await host.read(match)).toMatchObject({ ...calledOff, state: { yours: 333 } });
  });
});
