import { canonicalJson } from '#match';
import { sketch } from '../broken-rule.js';
import type { Chance, Seat } from '../definition.js';
import { moveKey } from '../moves.js';
import { type ExampleChance, type Position, seatsIn } from '../position.js';
import type { Rules } from '../rules.js';
import { differences, nameOf } from '../places.js';

const HIDE_OR_COPY =
  "So view shows the seat something that imagine takes to be unknown. If that is a secret, such as another seat's hand, the mistake is in view: hide it there, and show at most its size. Only if the rules let the seat know it should imagine take it from the view.";
const MAKE_IT_FIT =
  'Make up only what the view hides, and so that it agrees with the rest. A seat sees its legal moves, so they may depend only on what it may know: do not add a secret to the view to make them fit.';

const FROM_THE_VIEW =
  'A seat sees its examples, and their order, so they would give a secret away. Build them from what its view shows, and take any luck from chance.';

/** A seat must be unable to tell what it imagines from the real state, or its search goes astray. */
export function checkImagined(
  rules: Rules,
  position: Position,
  seat: Seat,
  { luck, examples }: { readonly luck: Chance; readonly examples: ExampleChance },
): void {
  const { state, teams } = position;
  const misfit = (sign: string): Error =>
    rules.broken(
      'imagine',
      `The state that it made up for seat ${seat} does not fit that seat's view: ${sign}. ${MAKE_IT_FIT}`,
    );
  const view = rules.view(state, seat);
  const imagined = rules.imagine(view, seat, luck);
  const ask = <T>(member: string, question: () => T): T => {
    try {
      return question();
    } catch (error) {
      throw misfit(`${member} fails on it (${String((error as Error).cause)})`);
    }
  };

  const seen = ask('view', () => rules.view(imagined, seat));
  if (canonicalJson(seen) !== canonicalJson(view))
    throw rules.broken(
      'imagine',
      `The view of seat ${seat} may leak a secret: ${difference(view, seen)}. ${HIDE_OR_COPY}`,
    );
  if (ask('result', () => rules.result(imagined, teams))) throw misfit('the match is over in it');
  if (!ask('toMove', () => rules.toMove(imagined, seatsIn(position))).includes(seat)) {
    throw misfit('the seat is not to move in it');
  }
  const movesIn = (its: unknown): Set<string> =>
    new Set(rules.legalMoves(its, seat, examples(position, seat)).map(moveKey));
  const [real, madeUp] = [movesIn(state), ask('legalMoves', () => movesIn(imagined))];
  if (rules.definition.refuse) {
    const [{ one, other } = {}] = differences([...real], [...madeUp]);
    if (one === other) return;
    const named = (move: unknown): string => (typeof move === 'string' ? move : 'nothing');
    throw rules.broken(
      'legalMoves',
      `Its examples depend on what seat ${seat} cannot see: it lists ${named(one)} in the real state, and in its place ${named(other)} in one that imagine made up from the same view. ${FROM_THE_VIEW}`,
    );
  }
  const odd = [...real, ...madeUp].find((move) => real.has(move) !== madeUp.has(move));
  if (odd) throw misfit(`${odd} is legal only in the ${real.has(odd) ? 'real' : 'made-up'} state`);
}

function difference(real: unknown, madeUp: unknown): string {
  const [{ path, one, other } = { path: [], one: real, other: madeUp }] = differences(real, madeUp);
  return `${nameOf('view', path)} is ${sketch(one)} in the real state, and ${sketch(other)} in the one that imagine made up`;
}
