// Each release's stores are opened by one server each, so the tests of a store run in this order:
// those that read, those that play on, and the rebuild, which stops the server.
import { readdirSync } from 'node:fs';
import { Webhook } from 'standardwebhooks';
import { verify, verifySigned, verifyTournament } from '#games';
import highCard from './released/c82bde3/game.js';
import { expectWholeFeed, readFeed } from './support/feed.js';
import {
  Caller,
  describeOnPostgres,
  gemfall,
  operator,
  serve,
  sql,
  until,
  verdict,
} from './support/index.js';
import { claimsOf, keysOf } from './support/receipts.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import { isUnfinished, recordOf, renewDeadline, restore, seatedIn } from './support/released.js';
import * as tournaments from './support/tournaments.js';

afterAll(stopReceivers);

const MOVES = ['CardPlayed', 'PlayerPassed', 'ShapeThrown'];
const games = [highCard];

const RELEASES = {
  eab8174: { unfinishedCount: 5, settings: {}, readsOn: gainsRatings },
  c82bde3: {
    unfinishedCount: 10,
    settings: { GEMFALL_GAMES: 'test/released/c82bde3/game.js' },
    readsOn: keepsRatingsDecksAndProofs,
    playsOn: finishesTournamentAndOwnGame,
  },
};

for (const commit of readdirSync('test/released')) {
  describeOnPostgres(`the PostgreSQL dump of ${commit}`, () => opensWhole(commit, 'postgres'));
  describe(`the data folder of ${commit}`, () => opensWhole(commit, 'embedded'));
}

describeOnPostgres('a dump of c82bde3 whose steps were all still queued for the feed', () => {
  const record = recordOf('c82bde3', 'postgres');
  let env, server, players;
  beforeAll(async () => {
    env = { ...(await restore('c82bde3', 'postgres')), ...RELEASES.c82bde3.settings };
    await sql(
      env.DATABASE_URL,
      `WITH steps AS (DELETE FROM feed RETURNING *)
       INSERT INTO feed_queue SELECT match_id, first_version, last_version, types,
         (SELECT at FROM events WHERE match_id = steps.match_id AND version = last_version)
       FROM steps`,
    );
    server = await serve({ ...env, ...TO_LOOPBACK });
    players = record.players.map((player) => new Caller(server, player));
  });

  it('raises a running match to format 3 by a draw', async () => {
    const match = record.matches.find(
      ({ status, seats, tournamentId }) =>
        status === 'playing' && !tournamentId && seats.every(({ type }) => type === 'player'),
    );
    const seated = seatedIn(match, players);
    for (const player of seated) await player.act(match, 'draw');
    const file = await exportOf(seated[0], match.id);
    expect([file.events[0].data.formatVersion < 3, file.formatVersion]).toEqual([true, 3]);
    expect(verify(file, { games })).toMatchObject({
      status: 'holds',
      result: { reason: 'agreed', ranks: [1, 1] },
    });
  });

  it('gives each player their whole feed', async () => {
    await until(async () => {
      const all = await matchesOf(operator(server), 'all');
      return all.every(({ seats, toMove }) =>
        toMove.every((seat) => seats[seat].type === 'player'),
      );
    });
    for (const player of players.slice(0, 2))
      await expectWholeFeed(player, await matchesOf(player));
  });
});

const exportOf = (caller, id, query = '') => caller.ok('GET', `/v1/matches/${id}/export${query}`);
const ratingsOf = (caller, id) => caller.ok('GET', `/v1/matches/${id}/ratings?wait=30`);
const matchesOf = async (caller, scope = 'mine') =>
  (await caller.ok('GET', `/v1/matches?scope=${scope}&limit=200`)).items;

function opensWhole(commit, store) {
  const { unfinishedCount, settings, readsOn, playsOn } = RELEASES[commit];
  const record = recordOf(commit, store);
  const { me, webhook, deliveries, matches, formats } = record;
  const exports = [...record.exports, ...(record.ownGameExports ?? [])];
  const unfinished = matches.filter(isUnfinished);
  const opened = {};
  let env, server, players, host, guest, asOpened;

  // Only this has to fit into the grace. It reads what the moves will change, and then moves.
  beforeAll(async () => {
    env = { ...(await restore(commit, store)), ...settings };
    // This setting does not cover the stored webhook's address, so nothing is sent there.
    server = await serve({ ...env, ...TO_LOOPBACK });
    players = record.players.map((player) => new Caller(server, player));
    [host, guest] = players;
    const [read, secrets] = await Promise.all([
      Promise.all(unfinished.map((match) => host.read(match))),
      askAgain(server, record.answers?.secrets ?? []),
    ]);
    asOpened = read;
    await Promise.all(unfinished.map((match) => renewDeadline(match, players, guest)));
    Object.assign(opened, { server, players, host, guest, secrets });
  });

  it('answers as it did', async () => {
    expect(new Set(matches.map(({ status }) => status)).size).toBe(4);
    expect(asOpened).toMatchObject(unfinished);
    for (const match of matches.filter((match) => !isUnfinished(match)))
      expect(await host.read(match)).toMatchObject(match);
    expect(await host.ok('GET', '/v1/me')).toMatchObject(me);
    expect(exports).toHaveLength(matches.length - unfinishedCount);
    for (const file of exports) {
      expect(await exportOf(host, file.matchId)).toEqual(file);
      expect(verify(file, { games }).status).toBe('holds');
    }
  });

  it('signs the matches that had ended', async () => {
    const keys = await keysOf(server);
    for (const { matchId, events } of exports) {
      const { receipt } = await exportOf(host, matchId, '?signed=true');
      const [{ version, hash }, { seedCommitment }] = [events.at(-1), events[0].data];
      expect(claimsOf(receipt, keys)).toMatchObject({ matchId, version, hash, seedCommitment });
    }
  });

  readsOn(record, opened);

  it('leaves uncounted an early resignation from before the cut-over', async () => {
    const early = matches.find(({ rated, result }) => rated && result?.reason === 'resigned');
    expect((await ratingsOf(host, early.id)).status).toBe('uncounted');
  });

  it('has its whole history first in the feed, in the order of time', async () => {
    const { events } = await until(async () => {
      // A computer may still be answering the move that renewed its match's deadline.
      const all = await matchesOf(operator(server), 'all');
      const still = all.every(({ seats, toMove }) =>
        toMove.every((seat) => seats[seat].type === 'player'),
      );
      return still && expectWholeFeed(operator(server), matches);
    });
    const stored = new Map(matches.map(({ id, version }) => [id, version]));
    const history = events.filter(({ matchId, version }) => version <= stored.get(matchId));
    expect(events.slice(0, history.length)).toEqual(history);
    expect(history.map(({ at }) => at)).toEqual(history.map(({ at }) => at).sort());
    for (const player of [host, guest])
      await expectWholeFeed(player, await matchesOf(player), { limit: 50 });
  });

  it('plays its waiting and running matches to the end, each in its own format', async () => {
    expect(unfinished).toHaveLength(unfinishedCount);
    const ends = unfinished.map(async (match) => {
      await Promise.all(
        seatedIn(await host.read(match), players).map((player) =>
          player.playOut(match, ({ legalMoves }) => legalMoves.at(-1)),
        ),
      );
      expect((await host.read(match)).rated).toBe(match.rated);
      const file = await exportOf(host, match.id);
      // The first release knew only format 1.
      expect(file.formatVersion).toBe(formats ? formats[match.id] : 1);
      expect(verify(file, { receipt: match.hash, games })).toMatchObject({
        status: 'holds',
        result: { reason: 'played' },
      });
    });
    await Promise.all(ends);
  });

  playsOn?.(record, opened);

  it('adds what was played since to the feed', async () => {
    await expectWholeFeed(guest, await matchesOf(guest));
  });

  it('delivers its pending webhooks, signed with the old secret', async () => {
    const receiver = await startReceiver();
    await host.ok('PATCH', `/v1/webhooks/${webhook.id}`, { url: receiver.url });
    await host.ok('POST', `/v1/webhooks/${webhook.id}/recover`, { since: webhook.createdAt });
    expect(deliveries.map(({ status }) => status)).toEqual(Array(4).fill('pending'));
    for (const { id, matchId } of deliveries) {
      const { raw, headers } = await until(() => receiver.requests.find((one) => one.id === id));
      expect(new Webhook(webhook.secret).verify(raw, headers)).toMatchObject({
        type: 'MatchEnded',
        match: { id: matchId },
      });
    }
  });

  it('passes rebuild --check, with its old matches and those played since', async () => {
    const all = await matchesOf(operator(server), 'all');
    for (const { id } of all) await ratingsOf(operator(server), id);
    await server.kill('SIGTERM');
    await expectNothingToRebuild(env, all.length);
  });

  // Both stores hold the same kinds of row, and the embedded one is dear to open.
  if (store === 'postgres')
    it('passes rebuild --check before any server has opened it', async () => {
      const untouched = { ...(await restore(commit, store)), ...settings };
      await expectNothingToRebuild(untouched, matches.length);
      const unbounded = 'SELECT match_id AS id FROM matches_before_cut_over WHERE unbounded';
      const idsOf = (rows) => rows.map(({ id }) => id).sort();
      expect(idsOf(await sql(untouched.DATABASE_URL, unbounded))).toEqual(
        idsOf(matches.filter(({ ratingChanges }) => ratingChanges)),
      );
    });
}

async function expectNothingToRebuild(env, logs) {
  const { code, stdout } = await gemfall(['rebuild', '--check'], { env });
  expect({ code, stdout }).toEqual({
    code: 0,
    stdout: expect.stringContaining(`of ${logs} logs: 0 snapshots differed.`),
  });
}

/** Repeats recorded requests, and gives the answers in the form of the record. */
function askAgain(server, answers) {
  return Promise.all(
    answers.map(async (answer) => {
      const { status, body } = await new Caller(server, answer).get(answer.path);
      return { ...answer, status, body };
    }),
  );
}

function gainsRatings({ matches, exports }, opened) {
  it('counts its rated matches in which both seats moved', async () => {
    const { host } = opened;
    const moved = ({ matchId, events }) =>
      matches.find(({ id }) => id === matchId).rated &&
      [0, 1].every((seat) =>
        events.some(({ type, data }) => MOVES.includes(type) && data.seat === seat),
      );
    const counted = exports.filter(moved).map(({ matchId }) => matchId);
    expect(counted.length).toBeGreaterThanOrEqual(2);
    for (const id of counted) await ratingsOf(host, id);
    const changed = (await matchesOf(host)).filter(({ ratingChanges }) => ratingChanges);
    expect(changed.map(({ id }) => id).sort()).toEqual(counted.sort());
    const { gwent, rpsls } = (await host.ok('GET', '/v1/me')).ratings;
    expect(gwent.matches + rpsls.matches).toBe(counted.length);
    expect(rpsls.rating).toBeCloseTo(1337.69, 2);
  });
}

function keepsRatingsDecksAndProofs(record, opened) {
  const { answers, proof, matches, feedCursor } = record;

  it.each([
    ['its ratings, their histories and the leaderboards', answers.ratings],
    ['its saved decks', answers.decks],
    ['its tournaments', answers.tournaments],
    ['its erased player, its suspended player and its hidden match', answers.moderation],
  ])('keeps %s', async (_, recorded) => {
    expect(await askAgain(opened.server, recorded)).toMatchObject(recorded);
  });

  it('keeps its offer of a rematch, which has been accepted since', async () => {
    const [{ path, body }] = answers.rematch;
    expect((await opened.guest.ok('GET', path)).offer).toMatchObject({
      ...body.offer,
      status: 'playing',
    });
  });

  it('shows a seat no more of a game from a file than it did', () => {
    const shown = ({ body }) => body.state ?? body.items.map(({ data }) => data);
    expect(opened.secrets).toHaveLength(4);
    expect(opened.secrets.map(shown)).toEqual(answers.secrets.map(shown));
  });

  it('exports its finished tournament as it did', async () => {
    const { finishedExport } = record.tournaments;
    const cup = { id: finishedExport.tournamentId };
    expect(await tournaments.read(opened.host, cup, '/export')).toEqual(finishedExport);
    expect(verifyTournament(finishedExport)).toMatchObject({ status: 'holds', matches: 2 });
  });

  it('bears out its signed exports and kept receipts, by the old keys and the new', async () => {
    expect(proof.signed).toHaveLength(2);
    for (const { file, kept } of proof.signed) {
      const signedNow = await exportOf(opened.host, file.matchId, '?signed=true');
      await expectProved(file, kept, await keysOf(opened.server));
      await expectProved(signedNow, kept, proof.keys);
    }
  });

  it('refuses its unused deal, which has expired', async () => {
    const answer = await opened.host.post('/v1/matches', {
      game: 'rpsls',
      deal: proof.unusedDeal.id,
    });
    expect(verdict(answer)).toBe('422 invalid-request');
    expect(answer.body.errors).toMatchObject([{ pointer: '/deal' }]);
  });

  it('resumes the feed from a cursor that it gave', async () => {
    const firstNew = matches
      .filter(isUnfinished)
      .map(({ id, version }) => ({ matchId: id, version: version + 1 }));
    const resumed = await until(async () => {
      const { events } = await readFeed(operator(opened.server), { after: feedCursor });
      const firsts = matches.flatMap(({ id }) => events.find((one) => one.matchId === id) ?? []);
      return firsts.length >= firstNew.length && firsts;
    });
    expect(resumed).toMatchObject(firstNew);
  });
}

function finishesTournamentAndOwnGame(record, opened) {
  it('plays its running tournament to the end', async () => {
    const { host, players } = opened;
    const cup = { id: record.tournaments.runningId };
    // The match that the first round was waiting for has been played out above.
    const { pairings } = await tournaments.once(host, cup, ({ round }) => round === 2);
    const ended = await tournaments.playOut(players, cup);
    expect(pairings.map(({ round }) => round)).toEqual([1, 1, 2, 2]);
    expect(ended.status).toBe('finished');
    const file = await tournaments.read(host, cup, '/export');
    expect(file.formatVersion).toBe(record.tournaments.finishedExport.formatVersion);
    expect(verifyTournament(file)).toMatchObject({ status: 'holds', matches: 4, notStarted: 0 });
  });

  it('rates the matches that it had called rated, on any options of a game from a file', async () => {
    const onOtherOptions = record.matches.filter(
      ({ game, options }) => game === highCard.id && options.tricks !== 3,
    );
    expect(onOtherOptions.map(({ status }) => status)).toEqual(['finished', 'playing', 'waiting']);
    for (const { id } of onOtherOptions)
      expect((await ratingsOf(opened.host, id)).status).toBe('counted');
  });

  it('bears out a receipt that was kept from a match that was still running', async () => {
    const { keys, running } = record.proof;
    const file = await exportOf(opened.host, running.matchId, '?signed=true');
    await expectProved(file, running.kept, keys);
  });
}

async function expectProved(file, kept, keys) {
  expect(await verifySigned(file, { ...kept, keys, games })).toMatchObject({
    status: 'holds',
    signature: 'good',
    entropyFrom: [0, 1],
    kept: { seedCommitment: true, entropy: 0 },
  });
}
