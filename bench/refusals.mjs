// Times the answer to bodies that are as costly to refuse as 64 KiB allows, beside a small bad one.
import { signUp } from '../test/support/http.mjs';
import { serve } from '../test/support/processes.mjs';
import { latencies } from './figures.mjs';
import { withPostgres } from './stage.mjs';

const COPIES = 200;
const list = (length, item = 0) => Array(length).fill(item);
const fields = (length) => Object.fromEntries(Array.from({ length }, (_, n) => [`k${n}`, 0]));
const decks = (deck) => ({ options: { decks: [deck, 'standard'] } });

const BODIES = {
  'one unknown field': { colour: 'red' },
  'a deck of 30,000': decks(list(30_000)),
  'a deck of 990': decks(list(990)),
  '25 cards of 38 unknown fields': decks(list(25, { type: 'unit', ...fields(37) })),
  '20,000 seats': { seats: list(20_000, {}) },
  '990 seats': { seats: list(990, {}) },
  '6,000 unknown fields': fields(6000),
  '99 unknown fields': fields(99),
  'a label of 60,000': { label: 'x'.repeat(60_000) },
};

await withPostgres(async (newDatabase) => {
  const player = await signUp(
    await serve({ DATABASE_URL: await newDatabase(), GEMFALL_RATE_LIMIT: '0' }),
  );
  const results = {};
  for (const [name, request] of Object.entries(BODIES)) {
    const body = JSON.stringify({ game: 'gwent', ...request });
    const times = [];
    while (times.length < COPIES) {
      const start = performance.now();
      const { status } = await player.post('/v1/matches', body);
      if (status !== 422) throw new Error(`${name} was answered with ${status}`);
      times.push(performance.now() - start);
    }
    results[name] = latencies(times);
  }
  console.table(results);
});
