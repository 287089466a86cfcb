// How promptly requests are answered, and experts reply, while experts have more to think about than they can manage.
import { setTimeout as sleep } from 'node:timers/promises';
import { pair, signUp } from '../test/support/http.mjs';
import { serve } from '../test/support/processes.mjs';
import { countCpu, cpuColumns } from './cpu.mjs';
import { latencies } from './figures.mjs';
import { withPostgres } from './stage.mjs';

const MATCHES = 50;

await withPostgres(async (newDatabase, postgres) => {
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
  const cpuPerMove = countCpu({ servers: [server], postgres });
  const idle = await timeMoves();
  console.table({ 'CPU time a move, idle': cpuColumns(cpuPerMove(idle.count)) });

  // Players who answer at once, so that every match is always waiting for its expert.
  const replies = [];
  let measuring = true;
  async function keepExpertBusy() {
    while (measuring) {
      let match = await seats[0].create(
        { opponent: { type: 'computer', level: 'expert' } },
        '?wait=30',
      );
      while (measuring && !match.result) {
        const sent = performance.now();
        const { version } = match;
        match = await seats[0].move(match, match.legalMoves[0], '?wait=30');
        // A move and its reply are four events. After a pass there is no reply, or several.
        if (match.version === version + 4) replies.push(performance.now() - sent);
      }
    }
  }
  const players = Array.from({ length: MATCHES }, keepExpertBusy);
  const busy = await timeMoves();
  await sleep(20_000);
  measuring = false;
  await Promise.all(players);
  console.table({
    'move answered, ms, idle': idle,
    'while experts think': busy,
    "an expert's reply, ms": latencies(replies),
  });
});
