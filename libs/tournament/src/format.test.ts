// Exports are verified by pairing them again, so format 1 has to keep even its arbitrary choices.
// If one of these fails, undo the change or make it a new format: never edit a digest.
import { createHash } from 'node:crypto';
import { canonicalJson, chanceFrom, pick } from '#match';
import { Hall } from '../../../test/support/tournament.js';

it.each([
  ['round-robin', 7, null, '611e53510eda496d'],
  ['knockout', 13, null, 'acf7a6c5ca9515af'],
  ['swiss', 71, 4, '43d67ebe95dd004c'],
  ['swiss', 10, 9, 'f0fa14d0003a7230'],
])('writes the log of a %s of %i as format 1 always has', (format, entrants, rounds, digest) => {
  const random = chanceFrom('format 1')('results');
  const { log } = new Hall(format, entrants, { rounds })
    .start()
    .playOut(() => ({ type: 'played', winner: pick(random, [0, 1, null]) }));
  expect(createHash('sha256').update(canonicalJson(log)).digest('hex').slice(0, 16)).toBe(digest);
});
