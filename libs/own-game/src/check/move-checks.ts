// Mistakes with a move that fail nothing on a server, but mislead its players.
import { settledBySchema, wordsIn } from '../admit.js';
import { sketch } from '../broken-rule.js';
import type { Move } from '../definition.js';
import { moveKey } from '../moves.js';
import type { Made } from '../position.js';
import type { Rules } from '../rules.js';
import { viewersAt } from './subject.js';

/** The search plays a listed move as it stands, so the schema has to take it and leave it so. */
export function checkListed(rules: Rules, move: Move): void {
  if (!rules.definition.moveSchema) return;
  const read = settledBySchema(rules, move);
  if ('move' in read && moveKey(read.move) === moveKey(move)) return;
  const sign = 'move' in read ? `turns into ${sketch(read.move)}` : `turns down (${wordsIn(read)})`;
  throw rules.broken(
    'legalMoves',
    `It lists ${sketch(move)}, which moveSchema ${sign}. List each move just as the schema gives it, with its defaults filled in.`,
  );
}

/** What a template makes of a field that is not there. */
const GAP = /undefined|\bNaN\b/;

/** `describeMove` is also given what `showMove` leaves of a move. */
export function checkWords(rules: Rules, { seat, move }: Made, seats: number): void {
  if (!rules.definition.describeMove || GAP.test(moveKey(move))) return;
  for (const viewer of viewersAt(seats)) {
    const shown = rules.showMove(move, seat, viewer);
    const words = shown === null ? '' : rules.describeMove(shown);
    if (!GAP.test(words) || GAP.test(moveKey(shown))) continue;
    const source =
      viewer === seat || moveKey(shown) === moveKey(move)
        ? ''
        : ', which is all that showMove leaves of the move';
    throw rules.broken(
      'describeMove',
      `It says ${sketch(words)} of ${sketch(shown)}${source}. Give other words when a field is missing, such as "a card".`,
    );
  }
}
