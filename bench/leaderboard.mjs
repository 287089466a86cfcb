// Pages of a leaderboard with 10,000 and with 100,000 rated players: interleaved, median of 21.
import { sql } from '../test/support/databases.mjs';
import { anonymous } from '../test/support/http.mjs';
import { serve } from '../test/support/processes.mjs';
import { median, rounded } from './figures.mjs';
import { withPostgres } from './stage.mjs';

const SIZES = [10_000, 100_000];
const [WARM_UP_ROUNDS, ROUNDS, ROUND_MS] = [5, 21, 200];

/** Ratings are written straight to their table. One player in a hundred is suspended. */
const rated = (count) => `
  SELECT setseed(0.5);
  INSERT INTO players (id, name, suspended_at)
    SELECT gen_random_uuid(), 'Player ' || n, CASE WHEN n % 100 = 0 THEN now() END
    FROM generate_series(1, ${count}) AS n;
  INSERT INTO ratings SELECT id, 'gwent', rating, deviation, 0.06, rating - 2 * deviation, 10, now()
    FROM (SELECT id, 1000 + 1000 * random() AS rating, 50 + 250 * random() AS deviation FROM players) AS drawn`;

async function stage(url, count) {
  const reader = anonymous(await serve({ DATABASE_URL: url, GEMFALL_RATE_LIMIT: '0' }));
  for (const text of [rated(count), 'VACUUM ANALYZE', 'CHECKPOINT']) await sql(url, text);
  const read = (query) => reader.ok('GET', `/v1/leaderboards/gwent?${query}`);
  let { next } = await read('limit=200');
  for (let rank = 200; rank < count * 0.9; rank += 200)
    ({ next } = await read(`limit=200&cursor=${next}`));
  return { 'first page': () => read(''), 'nine tenths down': () => read(`cursor=${next}`) };
}

async function perSecond(read) {
  const start = performance.now();
  let count = 0;
  for (; performance.now() - start < ROUND_MS; count++) await read();
  return (count * 1000) / (performance.now() - start);
}

await withPostgres(async (newDatabase) => {
  const stages = [];
  for (const count of SIZES) stages.push(await stage(await newDatabase(), count));
  const results = {};
  for (const page of Object.keys(stages[0])) {
    const runs = [[], []];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
      for (const [index, pages] of stages.entries()) runs[index].push(await perSecond(pages[page]));
    const [small, large] = runs.map((rates) => median(rates.slice(WARM_UP_ROUNDS)));
    results[page] = {
      '10,000': rounded(small),
      '100,000': rounded(large),
      ratio: rounded(large / small, 2),
    };
  }
  console.log('Pages of 50 players a second, one request at a time');
  console.table(results);
});
