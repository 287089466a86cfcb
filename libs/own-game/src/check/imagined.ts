import { canonicalJson } from '#match';
import { sketch } from '../broken-rule.js';
import type { Chance, Seat } from '../definition.js';
import { moveKey } from '../moves.js';
import type { Rules } from '../rules.js';

/** A seat must be unable to tell what it imagines from the real state, or its search goes astray. */
export function checkImagined(rules: Rules, state: unknown, seat: Seat, chance: Chance): void {
  const misfit = (sign: string): Error =>
    rules.broken(
      'imagine',
      `The state that it made up for seat ${seat} does not fit that seat's view: ${sign}. Copy all that the view shows, and make up only what it hides. The view must show all that the seat's moves depend on.`,
    );
  const view = rules.view(state, seat);
  const imagined = rules.imagine(view, seat, chance);
  const ask = <T>(member: string, question: () => T): T => {
    try {
      return question();
    } catch (error) {
      throw misfit(`${member} fails on it (${String((error as Error).cause)})`);
    }
  };

  const seen = ask('view', () => rules.view(imagined, seat));
  if (canonicalJson(seen) !== canonicalJson(view)) throw misfit(difference(view, seen, 'view'));
  if (ask('result', () => rules.result(imagined))) throw misfit('the match is over in it');
  if (!ask('toMove', () => rules.toMove(imagined)).includes(seat)) {
    throw misfit('the seat is not to move in it');
  }
  const real = new Set(rules.legalMoves(state, seat).map(moveKey));
  const madeUp = new Set(ask('legalMoves', () => rules.legalMoves(imagined, seat)).map(moveKey));
  const odd = [...real, ...madeUp].find((move) => real.has(move) !== madeUp.has(move));
  if (odd) throw misfit(`${odd} is legal only in the ${real.has(odd) ? 'real' : 'made-up'} state`);
}

/** The first place at which two values differ. */
function difference(real: unknown, madeUp: unknown, path: string): string {
  if (typeof real === 'object' && real && typeof madeUp === 'object' && madeUp) {
    for (const key of Object.keys({ ...real, ...madeUp })) {
      const one: unknown = Reflect.get(real, key);
      const other: unknown = Reflect.get(madeUp, key);
      if (canonicalJson([one]) === canonicalJson([other])) continue;
      return difference(one, other, Array.isArray(real) ? `${path}[${key}]` : `${path}.${key}`);
    }
  }
  return `${path} is ${sketch(madeUp)}, and should be ${sketch(real)}`;
}
