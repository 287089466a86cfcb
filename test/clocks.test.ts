import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { Rulebook } from '#match';
import { rpsls } from '#rpsls';
import { APPEND, Snapshots, valuesOf } from '#event-store';
import {
  emptyDatabase,
  itOnPostgres,
  openStream,
  pair,
  serve,
  signUp,
  until,
} from './support/index.js';
import { firstStep } from './support/rules.js';

let settings, server, host, guest;
beforeAll(async () => {
  settings = await emptyDatabase();
  server = await serve(settings);
  [host, guest] = [await signUp(server), await signUp(server)];
});

async function ending(match) {
  await (
    await openStream(host, match)
  ).ended;
  return (await host.events(match)).slice(-2);
}

it('ends the match of a player who walks away, and not before the deadline', async () => {
  const match = await host.create({ turnSeconds: 1, options: { starter: 0 } });
  const [timedOut, ended] = await ending(match);
  expect([timedOut.data, ended.data]).toEqual([
    { seats: [0] },
    { winner: 1, reason: 'timeout', ranks: [2, 1] },
  ]);
  expect(timedOut.at >= match.deadline).toBe(true);
});

it('draws a match that both walk away from', async () => {
  const [, ended] = await ending(await pair(host, guest, { game: 'rpsls', turnSeconds: 1 }));
  expect(ended.data).toEqual({ winner: null, reason: 'timeout', ranks: [1, 1] });
});

itOnPostgres('cancels a match that nobody has joined in a day', async () => {
  const seats = [{ type: 'player', id: host.id }, { type: 'open' }];
  const plan = { id: randomUUID(), seats, turnSeconds: 1 };
  const step = firstStep(rpsls, plan, Date.now() - 86_400_000);
  const values = valuesOf([{ step }], new Snapshots(new Rulebook([rpsls])));
  const client = new pg.Client(settings.DATABASE_URL);
  await client.connect();
  await client.query(APPEND.text, values).finally(() => client.end());
  expect((await ending(plan))[1]).toMatchObject({
    type: 'MatchCancelled',
    data: { reason: 'expired' },
  });
  expect((await guest.get(`/v1/matches/${plan.id}/invitation`)).body.status).toBe('expired');
});

it("waits a turn's length after an outage before it records a timeout", async () => {
  const match = await host.create({ turnSeconds: 2, options: { starter: 0 } });
  await server.kill();
  await until(() => Date.now() > Date.parse(match.deadline));
  const restartedAt = Date.now();
  host = host.at(await serve(settings));
  expect((await host.read(match)).status).toBe('playing');
  const [timedOut] = await ending(match);
  expect(Date.parse(timedOut.at)).toBeGreaterThanOrEqual(restartedAt + 2000);
});
