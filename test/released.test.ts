// Each folder of test/released was written by the commit that it is named after, and is never edited.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { Webhook } from 'standardwebhooks';
import { verify } from '#games';
import { expectWholeFeed } from './support/feed.js';
import {
  Caller,
  describeOnPostgres,
  emptyDatabase,
  operator,
  scratchFolder,
  serve,
  sql,
  until,
} from './support/index.js';
import { claimsOf, keysOf } from './support/receipts.js';
import { startReceiver, stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';

afterAll(stopReceivers);

const MOVES = ['CardPlayed', 'PlayerPassed', 'ShapeThrown'];

const STORES = {
  async postgres(read) {
    const env = await emptyDatabase();
    await sql(env.DATABASE_URL, read('postgres.sql').toString());
    return env;
  },
  embedded(read) {
    const folder = scratchFolder();
    execFileSync('tar', ['-xf', '-', '-C', folder], {
      input: brotliDecompressSync(read('embedded.tar.br')),
    });
    return { GEMFALL_DATA_DIR: folder };
  },
};

for (const commit of readdirSync('test/released')) {
  const read = (name) => readFileSync(`test/released/${commit}/${name}`);
  describeOnPostgres(`the PostgreSQL dump of ${commit}`, () => opensWhole('postgres', read));
  describe(`the data folder of ${commit}`, () => opensWhole('embedded', read));
}

function opensWhole(store, read) {
  const { players, me, webhook, deliveries, matches, exports } = JSON.parse(read(`${store}.json`));
  let host, guest;
  beforeAll(async () => {
    // This setting does not cover the stored webhook's address, so nothing is sent there.
    const server = await serve({ ...(await STORES[store](read)), ...TO_LOOPBACK });
    [host, guest] = players.map((player) => new Caller(server, player));
  });

  it('answers as it did', async () => {
    expect(new Set(matches.map(({ status }) => status)).size).toBe(4);
    for (const match of matches) expect(await host.read(match)).toMatchObject(match);
    expect(await host.ok('GET', '/v1/me')).toMatchObject(me);
    for (const file of exports) {
      expect(await host.ok('GET', `/v1/matches/${file.matchId}/export`)).toEqual(file);
      expect(verify(file).status).toBe('holds');
    }
  });

  it('signs the matches that ended before there were keys', async () => {
    const keys = await keysOf(host.server);
    for (const { matchId, events } of exports) {
      const { receipt } = await host.ok('GET', `/v1/matches/${matchId}/export?signed=true`);
      const [{ version, hash }, { seedCommitment }] = [events.at(-1), events[0].data];
      expect(claimsOf(receipt, keys)).toMatchObject({ matchId, version, hash, seedCommitment });
    }
  });

  it('counts its rated matches in which both seats moved', async () => {
    const moved = ({ matchId, events }) =>
      matches.find(({ id }) => id === matchId).rated &&
      [0, 1].every((seat) =>
        events.some(({ type, data }) => MOVES.includes(type) && data.seat === seat),
      );
    const counted = exports.filter(moved).map(({ matchId }) => matchId);
    expect(counted.length).toBeGreaterThanOrEqual(2);
    for (const id of counted) await host.ok('GET', `/v1/matches/${id}/ratings?wait=30`);
    const { items } = await host.ok('GET', '/v1/matches');
    const changed = items.filter(({ ratingChanges }) => ratingChanges);
    expect(changed.map(({ id }) => id).sort()).toEqual(counted.sort());
    const { gwent, rpsls } = (await host.ok('GET', '/v1/me')).ratings;
    expect(gwent.matches + rpsls.matches).toBe(counted.length);
    expect(rpsls.rating).toBeCloseTo(1337.69, 2);
  });

  it('has its whole history in the feed, in the order of time', async () => {
    const { events } = await expectWholeFeed(operator(host.server), matches);
    expect(events.map(({ at }) => at)).toEqual(events.map(({ at }) => at).sort());
    for (const player of [host, guest])
      await expectWholeFeed(player, (await player.ok('GET', '/v1/matches')).items, { limit: 50 });
  });

  it('plays its waiting and running matches to the end, still in format 1', async () => {
    const unfinished = matches.filter(({ seed }) => seed === null);
    expect(unfinished).toHaveLength(5);
    const ends = unfinished.map(async (match) => {
      if (match.status === 'waiting') await guest.act(match, 'join');
      const seated = match.seats[1].type === 'computer' ? [host] : [host, guest];
      await Promise.all(
        seated.map((player) => player.playOut(match, ({ legalMoves }) => legalMoves.at(-1))),
      );
      const file = await host.ok('GET', `/v1/matches/${match.id}/export`);
      expect(file.formatVersion).toBe(1);
      expect(verify(file, { receipt: match.hash })).toMatchObject({
        status: 'holds',
        result: { reason: 'played' },
      });
    });
    await Promise.all(ends);
    await expectWholeFeed(guest, (await guest.ok('GET', '/v1/matches')).items);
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
}
