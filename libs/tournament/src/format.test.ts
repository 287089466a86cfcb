// Exports are verified by pairing them again, so a format has to keep even its arbitrary choices.
// If one of these fails, undo the change or make it a new format: never edit a digest.
import { createHash } from 'node:crypto';
import { below, canonicalJson, chanceFrom, pick } from '#match';
import { Hall, NOBODY_CAME } from '../../../test/support/tournament.js';

const digestOf = (json) =>
  createHash('sha256').update(canonicalJson(json)).digest('hex').slice(0, 16);

it.each([
  ['round-robin', 7, null, '611e53510eda496d'],
  ['knockout', 13, null, 'acf7a6c5ca9515af'],
  ['swiss', 71, 4, '43d67ebe95dd004c'],
  ['swiss', 10, 9, 'f0fa14d0003a7230'],
])('writes the log of a %s of %i as format 1 always has', (format, entrants, rounds, digest) => {
  const random = chanceFrom('format 1')('results');
  const { log } = new Hall(format, entrants, { rounds, formatVersion: 1 })
    .start()
    .playOut(() => ({ type: 'played', winner: pick(random, [0, 1, null]) }));
  expect(digestOf(log)).toBe(digest);
});

const OUTCOMES = [
  ...[0, 1, 0, 1, null].map((winner) => ({ type: 'played', winner })),
  { type: 'played', winner: 0, absent: [1] },
  NOBODY_CAME,
  { type: 'called-off' },
  { type: 'not-started' },
];

it.each([
  [1, 'round-robin', 'f59e2da732280622'],
  [1, 'knockout', 'ce4fc2a097ca7bea'],
  [1, 'swiss', '033a4f7f73466504'],
  [2, 'round-robin', '4b1670e8921f1a7f'],
  [2, 'knockout', '9d2af54b7d93547d'],
  [2, 'swiss', '379489688cb23b30'],
])('keeps the logs and standings of format %i in a %s with mishaps', (version, format, digest) => {
  const random = chanceFrom('mishaps')('results');
  const halls = Array.from({ length: 24 }, (_, index) => {
    const entrants = 2 + (index % 8);
    const plan = { formatVersion: version, matchesPerPairing: 1 + (index % 3) };
    const hall = new Hall(format, entrants, plan).start();
    return hall.playOut(() => {
      if (below(random, 12) === 0) hall.withdraw(1 + below(random, entrants));
      return pick(random, OUTCOMES);
    });
  });
  expect(digestOf(halls.map(({ log, view }) => [log, view.standings]))).toBe(digest);
});
