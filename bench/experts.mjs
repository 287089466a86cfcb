// How promptly requests are answered while experts have more to think about than they can manage.
import { setTimeout as sleep } from 'node:timers/promises';
import { operator, pair, signUp } from '../test/support/http.mjs';
import { serve } from '../test/support/processes.mjs';
import { latencies } from './figures.mjs';
import { withPostgres } from './stage.mjs';

await withPostgres(async (newDatabase) => {
  const server = await serve({ DATABASE_URL: await newDatabase(), GEMFALL_RATE_LIMIT: '0' });
  const seats = [await signUp(server), await signUp(server)];

  async function timeMoves() {
    const match = await pair(...seats, { game: 'rpsls', options: { rounds: 200 } });
    const times = [];
    while (times.length < 400) {
      const sent = performance.now();
      await seats[times.length % 2].move(match, { type: 'throw', shape: 'rock' });
      times.push(performance.now() - sent);
      await sleep(10);
    }
    return latencies(times);
  }

  await timeMoves();
  const idle = await timeMoves();
  const experts = Array(2).fill({ type: 'computer', level: 'expert' });
  for (let count = 0; count < 40; count++) await operator(server).create({ seats: experts });
  const busy = await timeMoves();
  const { items } = await operator(server).ok(
    'GET',
    '/v1/matches?scope=all&game=gwent&status=playing',
  );
  console.table({ 'move answered, ms, idle': idle, 'while experts think': busy });
  console.log(
    `${items.length} of 40 expert matches were still running, with ${items.reduce((sum, { version }) => sum + version - 8, 0)} new events.`,
  );
});
