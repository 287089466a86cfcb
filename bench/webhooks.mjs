// How soon a healthy receiver hears of an event, while 600 other webhooks hang, or as many as asked.
import { setTimeout as sleep } from 'node:timers/promises';
import { pair, signUp } from '../test/support/http.mjs';
import { serve, until } from '../test/support/processes.mjs';
import { startReceiver, stopReceivers, TO_LOOPBACK } from '../test/support/receiver.mjs';
import { countCpu, cpuColumns } from './cpu.mjs';
import { latencies } from './figures.mjs';
import { withPostgres } from './stage.mjs';

const [EVENTS_PER_SECOND, SECONDS, MATCHES] = [200, 40, 20];
/** Each owner has ten webhooks. */
const HANGING_OWNERS = Number(process.argv[2] ?? 600) / 10;

await withPostgres(async (newDatabase, postgres) => {
  const server = await serve({
    DATABASE_URL: await newDatabase(),
    ...TO_LOOPBACK,
    GEMFALL_RATE_LIMIT: '0',
  });
  const seats = [await signUp(server), await signUp(server)];
  const matches = [];
  while (matches.length < MATCHES)
    matches.push(await pair(...seats, { game: 'rpsls', options: { rounds: 200 } }));
  const [healthy, hanging] = [await startReceiver(), await startReceiver(() => undefined)];
  for (let count = 0; count < HANGING_OWNERS; count++) {
    const owner = await signUp(server);
    for (let each = 0; each < 10; each++)
      await owner.ok('POST', '/v1/webhooks', { url: hanging.url });
    await owner.create();
  }
  for (const { url } of [hanging, healthy]) await seats[0].ok('POST', '/v1/webhooks', { url });

  // A round is two throws and six events. Throws go out on a fixed schedule, answered or not.
  const throws = Math.round((EVENTS_PER_SECOND * SECONDS) / 6 / MATCHES) * MATCHES * 2;
  const start = performance.now();
  const cpuPerMove = countCpu({ servers: [server], postgres });
  const answers = [];
  for (let made = 0; made < throws; made++) {
    await sleep(start + (made * 3000) / EVENTS_PER_SECOND - performance.now());
    const sent = performance.now();
    const seat = seats[Math.floor(made / MATCHES) % 2];
    answers.push(
      seat
        .move(matches[made % MATCHES], { type: 'throw', shape: 'rock' })
        .then(() => performance.now() - sent),
    );
  }
  const moves = await Promise.all(answers);
  await until(() => healthy.requests.length >= throws * 3);

  // An event's time is taken before its commit, so this errs on the long side.
  const delays = healthy.requests.map(({ at, body }) => at - Date.parse(body.timestamp));
  console.table({
    'event to receiver, ms': latencies(delays),
    'move answered, ms': latencies(moves),
  });
  console.table({ 'CPU time a move': cpuColumns(cpuPerMove(throws)) });
  console.log(`The hanging receiver was sent ${hanging.requests.length} requests.`);
  stopReceivers();
});
