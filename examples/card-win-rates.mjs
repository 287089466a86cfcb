// Keeps a table of how often each card's player wins, from the feed. Stop it whenever you like.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { GemfallClient } from 'gemfall/client';

const { GEMFALL_SERVER: server = 'http://127.0.0.1:3000', GEMFALL_TOKEN: token } = process.env;
const file = process.env.WIN_RATES_FILE ?? 'win-rates.json';
const table = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { cards: {}, open: {} };

function count({ matchId, type, data }) {
  if (type === 'CardPlayed') {
    const played = (table.open[matchId] ??= [[], []])[data.seat];
    if (!played.includes(data.card.name)) played.push(data.card.name);
    return;
  }
  for (const [seat, names] of (table.open[matchId] ?? []).entries()) {
    for (const name of type === 'MatchEnded' ? names : []) {
      const card = (table.cards[name] ??= { matches: 0, wins: 0 });
      card.matches++;
      if (data.winner === seat) card.wins++;
    }
  }
  delete table.open[matchId];
}

const pages = new GemfallClient({ server, token, retryForMs: Infinity }).followFeed({
  after: table.after,
  types: ['CardPlayed', 'MatchEnded', 'MatchCancelled'],
  limit: 1000,
  wait: process.argv.includes('--once') ? 0 : 30,
});
for await (const { items, next } of pages) {
  items.forEach(count);
  // The cursor is saved in one write with the counts, so a restart neither skips nor repeats.
  writeFileSync(`${file}.new`, JSON.stringify({ ...table, after: next }), { flush: true });
  renameSync(`${file}.new`, file);
}

for (const [name, { matches, wins }] of Object.entries(table.cards).sort())
  console.log(`${name}: won ${wins} of ${matches}, ${Math.round((100 * wins) / matches)}%`);
