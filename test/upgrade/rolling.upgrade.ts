// Replaces two servers of the last release one at a time, while people play.
import { below, chanceFrom } from '#match';
import { emptyDatabase, operator, serve, sql, until } from '../support/index.js';
import { itLosesNothing } from '../support/load/nothing-lost.js';
import { followFeed, receiveWebhooks } from '../support/load/readers.mjs';
import { Traffic } from '../support/load/traffic.mjs';
import { stopReceivers, TO_LOOPBACK } from '../support/receiver.mjs';
import { field } from '../support/tournaments.js';
import { serveReleased } from './released.js';

const random = chanceFrom('upgrade')('choices');
const draw = (bound) => below(random, bound);
/** `everywhere` goes to every server. `newOnly` uses what the last release lacks. */
let everywhere, newOnly;
let settings, old, server, feed, arrived;

async function playsOn(traffic, moves = 100) {
  const enough = traffic.answeredMoves + moves;
  await until(() => traffic.answeredMoves >= enough);
}

function routeTo(...servers) {
  everywhere.route.urls = servers.map(({ url }) => url);
  return playsOn(everywhere);
}

async function stop(leaving, ...staying) {
  everywhere.route.urls = staying.map(({ url }) => url);
  expect((await leaving.kill('SIGTERM')).code).toBe(0);
  expect(leaving.stderr).not.toContain('"level":"error"');
}

afterAll(stopReceivers);

it('people play on the last release', async () => {
  settings = { ...(await emptyDatabase()), ...TO_LOOPBACK, GEMFALL_RATE_LIMIT: '0' };
  old = await Promise.all([serveReleased(settings), serveReleased(settings)]);
  arrived = await receiveWebhooks(operator(old[0]));
  everywhere = new Traffic(
    old.map(({ url }) => url),
    draw,
  );
  for (const game of ['gwent', 'rpsls'])
    for (const people of [1, 2, 2]) everywhere.addTable(game, await field(old[0], people));
  await playsOn(everywhere, 200);
});

it('they go on while the first new server migrates', async () => {
  server = await serve(settings);
  await playsOn(everywhere);
  const [{ before, after }] = await sql(
    settings.DATABASE_URL,
    `SELECT count(*) FILTER (WHERE at < began)::integer AS before, count(*) FILTER (WHERE at > began)::integer AS after
     FROM events, (SELECT max(started_at) AS began FROM _prisma_migrations) AS migration`,
  );
  expect(Math.min(before, after)).toBeGreaterThanOrEqual(100);
});

it('both releases serve the same matches, beside sockets and tournaments', async () => {
  newOnly = new Traffic([server.url], draw);
  feed = followFeed(newOnly.route, operator(server));
  newOnly.addTable('gwent', await field(server, 2), { sockets: true });
  newOnly.addTournaments('rpsls', await field(server, 4));
  await Promise.all([routeTo(...old, server), playsOn(newOnly)]);
});

it('an old server that crashes starts again on the migrated database', async () => {
  await old[0].kill('SIGKILL');
  old[0] = await serveReleased(settings);
  await routeTo(old[0]);
});

it('the old servers leave one by one', async () => {
  await stop(old[0], old[1], server);
  const second = await serve(settings);
  await routeTo(old[1], server, second);
  await stop(old[1], server, second);
  await playsOn(everywhere);
});

const found = itLosesNothing(
  () => ({ server, settings, traffics: [everywhere, newOnly], feed, arrived }),
  240_000,
);

it('the new server met no fault', () => {
  const refusals = everywhere.route.failures.filter(({ status }) => status === 503).length;
  console.info({
    ...found,
    answeredMoves: everywhere.answeredMoves + newOnly.answeredMoves,
    refusals,
  });
  expect(server.stderr).not.toContain('"level":"error"');
});
