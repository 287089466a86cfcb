// How the ready decks of full Gwent do against each other, with one level on both sides.
import { parseArgs } from 'node:util';
import { gwentFull as game } from '#gwent-full';
import { DECK_IDS, duel, interval, withDecks } from './gwent-duel.mjs';

const { values } = parseArgs({
  options: {
    level: { type: 'string', default: 'expert' },
    matches: { type: 'string', default: '80' },
    seed: { type: 'string', default: 'held-out-7' },
  },
});
const matches = Number(values.matches);
if (!Number.isInteger(matches) || matches < 1) throw new Error('--matches must be 1 or more.');

/** What the first deck scores from alternate seats. A draw is half a win. */
function scoreOf(pair) {
  const levels = pair.map(() => game.levels[values.level]);
  let score = 0;
  for (let match = 0; match < matches; match++) {
    const seat = match % 2;
    const seed = [values.seed, ...pair, match].join('/');
    const { winner } = duel(game, withDecks(seat === 0 ? pair : pair.toReversed()), levels, seed);
    score += winner === null ? 0.5 : Number(winner === seat);
  }
  return score;
}

const scores = Object.fromEntries(DECK_IDS.map((deck) => [deck, {}]));
for (const [place, deck] of DECK_IDS.entries()) {
  for (const other of DECK_IDS.slice(place + 1)) {
    scores[deck][other] = scoreOf([deck, other]);
    scores[other][deck] = matches - scores[deck][other];
    console.error(`${deck} ${scores[deck][other]}, ${other} ${scores[other][deck]}`);
  }
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const percent = (score, of) => `${((100 * score) / of).toFixed(1)}%`;
const header = ['Deck', ...DECK_IDS, 'The field', '95% interval'];
printRow(header);
printRow(header.map(() => '---'));
for (const deck of DECK_IDS) {
  const row = scores[deck];
  const total = Object.values(row).reduce((sum, score) => sum + score);
  const played = matches * (DECK_IDS.length - 1);
  const cells = DECK_IDS.map((other) => (other === deck ? '' : percent(row[other], matches)));
  printRow([deck, ...cells, percent(total, played), interval(total, played)]);
  const isFair = (score, of, reach) => Math.abs((100 * score) / of - 50) <= reach;
  const pairings = Object.values(row).every((score) => isFair(score, matches, 20));
  if (!pairings || !isFair(total, played, 10)) {
    console.error(`${deck} is outside 40–60% against the field, or 30–70% in a pairing.`);
    process.exitCode = 1;
  }
}
