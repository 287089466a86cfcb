// Plays on two servers while things break. FAULTS says how many; twelve is each kind, busy and idle.
import { below, chanceFrom } from '#match';
import { operator, until } from './support/index.js';
import { Cluster, FAULT_KINDS } from './support/load/cluster.js';
import { itLosesNothing } from './support/load/nothing-lost.js';
import { followFeed, receiveWebhooks } from './support/load/readers.mjs';
import { Traffic } from './support/load/traffic.mjs';
import { postgresPrograms } from './support/postgres.mjs';
import { stopReceivers, TO_LOOPBACK } from './support/receiver.mjs';
import { field } from './support/tournaments.js';

const FAULTS = Number(process.env.FAULTS ?? 12);
/** The server's two seconds of patience, and one for a machine that is running everything at once. */
const PROMPT_MS = 3000;
/** A check goes through all that was played, which grows with the faults. */
const CHECK_MS = 240_000 + FAULTS * 5000;

const SHORT_SECONDS = 5;

const random = chanceFrom('faults')('choices');
const draw = (bound) => below(random, bound);
const cluster = new Cluster();
let traffic, feed, arrived, hurried, hurriedPairs;

/** Begins a match with a short turn and one with a short bank, for an outage to outlast. */
async function startClocks() {
  const timings = [
    { turnSeconds: SHORT_SECONDS },
    { clock: { bankSeconds: SHORT_SECONDS, incrementSeconds: SHORT_SECONDS } },
  ];
  const begun = await Promise.all(
    timings.map((timing, index) =>
      hurried.begin('rpsls', hurriedPairs[index], { options: { rounds: 1 }, ...timing }),
    ),
  );
  return {
    deadline: Date.now() + SHORT_SECONDS * 1000,
    playOut: () => Promise.all(begun.map(({ playOut }) => playOut())),
  };
}

/** Waits for more moves, over REST and over sockets. */
async function playsOn() {
  const { answeredMoves, socketMoves } = traffic;
  traffic.route.paused = false;
  await until(
    () => traffic.answeredMoves - traffic.socketMoves >= answeredMoves - socketMoves + 20,
  );
  await until(() => traffic.socketMoves >= socketMoves + 10);
}

(postgresPrograms() ? describe : describe.skip)(`through ${FAULTS} faults`, () => {
  beforeAll(async () => {
    await cluster.start({
      GEMFALL_RATE_LIMIT: '0',
      GEMFALL_GAMES: 'test/support/games/party.mjs',
      ...TO_LOOPBACK,
      GEMFALL_WEBHOOK_RETRY_SECONDS: '1,1,1,1,1',
    });
    const [server] = cluster.servers;
    arrived = await receiveWebhooks(operator(server));
    const urls = cluster.servers.map(({ url }) => url);
    [traffic, hurried] = [new Traffic(urls, draw), new Traffic(urls, draw)];
    hurriedPairs = [await field(server, 2), await field(server, 2)];
    feed = followFeed(traffic.route, operator(server));
    for (const game of ['gwent', 'rpsls']) {
      traffic.addTable(game, await field(server, 1), { sockets: game === 'gwent' });
      for (const sockets of [false, true])
        traffic.addTable(game, await field(server, 2), { sockets });
    }
    const atOnce = { seats: 4, options: { atOnce: true, rounds: 5 } };
    const clock = { bankSeconds: 600, incrementSeconds: 1 };
    traffic.addTable('party', await field(server, 4), { ...atOnce, sockets: true });
    traffic.addTable('party', await field(server, 2), { ...atOnce, clock });
    traffic.addTournaments('rpsls', await field(server, 4));
  });

  afterAll(async () => {
    stopReceivers();
    await cluster.stop();
  });

  const kinds = Object.keys(FAULT_KINDS);
  it.each(
    Array.from({ length: FAULTS }, (_, index) => [
      kinds[index % kinds.length],
      (index + Math.floor(index / kinds.length)) % 2 ? 'idle' : 'busy',
    ]),
  )('play resumes by itself: %s while %s', async (kind, load) => {
    const { route } = traffic;
    await playsOn();
    route.paused = load === 'idle';
    if (route.paused) await until(() => route.underWay === 0);
    const earlier = route.failures.length;
    await FAULT_KINDS[kind](cluster, draw, startClocks);
    await playsOn();
    const dropped = route.failures.slice(earlier).filter(({ status }) => status === 'unreachable');
    if (!kind.includes('server')) expect(dropped).toEqual([]);
    expect(cluster.servers.map(({ code }) => code)).toEqual([undefined, undefined]);
  });

  const found = itLosesNothing(
    () => ({
      server: cluster.servers[0],
      settings: cluster.settings,
      traffics: [traffic, hurried],
      feed,
      arrived,
    }),
    CHECK_MS,
  );

  it('some of those matches had four seats', () => {
    expect(found.fourSeatMatches).toBeGreaterThan(FAULTS);
  });

  it('each refusal was a prompt 503', () => {
    const refusals = [
      ...cluster.probes,
      ...traffic.route.failures,
      ...hurried.route.failures,
    ].filter(({ status }) => status !== 'unreachable');
    const slowestMs = Math.round(refusals.reduce((most, { ms }) => Math.max(most, ms), 0));
    const { answeredMoves, socketMoves } = traffic;
    console.info({
      faults: FAULTS,
      ...found,
      answeredMoves,
      socketMoves,
      refusals: refusals.length,
      slowestMs,
    });
    expect([...new Set(refusals.map(({ status }) => status))]).toEqual([503]);
    expect(slowestMs).toBeLessThan(PROMPT_MS);
  });
});
