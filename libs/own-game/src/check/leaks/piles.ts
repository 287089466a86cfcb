// Finds the piles in a game's state by what happens to them, whatever they are called: a pile is a
// list that luck has put in order, and whose cards come into play from one end.
import { isSame, type Path, placesIn, valueAt } from '../../places.js';
import { itemsOf, type Order, Pile, unlike } from './pile.js';
import { type Alternative, type Playouts, spread, type Step } from './playouts.js';

/** Fewer cards than this are no pile, and no new pile. */
export const FEWEST_CARDS = 3;
const FEWEST_DEALS = 3;
/** A pile may now and then be disturbed. A hand or a market is picked from all the time. */
const DEALS_TO_A_DISTURBANCE = 8;
/** Longer lists are taken to hold cards, and not piles or cursors. */
const MOST_PILES_IN_A_LIST = 12;
const MOST_PLACES = 60;
const PROBES = 12;

/** A pile, with the steps that dealt from it. */
export interface DealtPile {
  readonly pile: Pile;
  readonly deals: readonly Step[];
}

export function pilesIn(playouts: Playouts): DealtPile[] {
  const inTime = playouts.timer();
  const counters = countersIn(playouts.steps);
  return listsOfLuck(playouts, inTime).flatMap((path) => {
    for (const pile of readingsOf(path, counters, playouts.steps)) {
      const deals = inTime() ? dealsFrom(pile, playouts.steps) : [];
      if (deals.length >= FEWEST_DEALS && comeIntoPlay(playouts, { pile, deals }))
        return { pile, deals };
    }
    return [];
  });
}

/** What a step would have come to with another card on top. */
export function withAnotherTop(playouts: Playouts, pile: Pile, step: Step): Alternative[] {
  const { state } = step.before;
  return spread(unlike(pile.cards(state), 0).toReversed(), 3).flatMap(
    (depth) => playouts.replay(step, pile.swapped(state, 0, depth)) ?? [],
  );
}

/** The lists of which `setUp` or a move would have made several items otherwise with other luck. */
function listsOfLuck(playouts: Playouts, inTime: () => boolean): Path[] {
  const paths = new Map<string, Path>();
  const compare = (state: unknown, other: unknown): void => {
    if (other === undefined || isSame(state, other)) return;
    for (const { path, value } of placesIn(state, MOST_PILES_IN_A_LIST)) {
      const others = itemsOf(valueAt(other, path));
      const changed = itemsOf(value).filter((item, index) => !isSame(item, others[index]));
      if (changed.length >= FEWEST_CARDS) paths.set(JSON.stringify(path), path);
    }
  };
  for (const step of playouts.steps) {
    if (step.before.movesMade === 0) compare(step.before.state, playouts.setUpAgain(step));
    if (step.drewLuck && inTime()) compare(step.after.state, playouts.playAgain(step));
  }
  return [...paths.values()].slice(0, MOST_PLACES);
}

/** The places of whole numbers that change. */
function countersIn(steps: readonly Step[]): Path[] {
  const paths = spread(steps, PROBES).flatMap(({ before }) =>
    placesIn(before.state, MOST_PILES_IN_A_LIST)
      .filter(({ value }) => Number.isInteger(value))
      .map(({ path }): [string, Path] => [JSON.stringify(path), path]),
  );
  return [...new Map(paths).values()]
    .filter((path) => steps.some((step) => changes(step, path)))
    .slice(0, MOST_PLACES);
}

const changes = ({ before, after }: Step, path: Path): boolean =>
  !isSame(valueAt(before.state, path), valueAt(after.state, path));

/** The ways in which a list may be dealt: from either end, by taking cards off or by counting them. */
function* readingsOf(
  path: Path,
  counters: readonly Path[],
  steps: readonly Step[],
): Generator<Pile> {
  const fromFirst = (length: number): number[] => [...Array(length).keys()];
  const fromLast = (length: number): number[] => fromFirst(length).reverse();
  yield new Pile(path, fromFirst);
  yield new Pile(path, fromLast);
  if (steps.filter((step) => changes(step, path)).length > steps.length / 2) return;
  for (const cursor of counters) {
    const count = (state: unknown): number => Math.max(0, Number(valueAt(state, cursor)) || 0);
    for (const whole of [fromFirst, fromLast]) {
      const pastDealt: Order = (length, state) => whole(length).slice(count(state));
      const thoseLeft: Order = (length, state) =>
        whole(length).slice(Math.max(0, length - count(state)));
      // An index of the next card from the end is one less than the number of those left.
      const upToIndex: Order = (length, state) =>
        whole(length).slice(Math.max(0, length - count(state) - 1));
      for (const order of [pastDealt, thoseLeft, upToIndex]) yield new Pile(path, order, cursor);
    }
  }
}

/** The steps that take cards off the top, or none if the list is often changed in other ways. */
function dealsFrom(pile: Pile, steps: readonly Step[]): Step[] {
  const deals: Step[] = [];
  let disturbances = 0;
  for (const step of steps) {
    if (!changes(step, pile.path) && !(pile.cursor && changes(step, pile.cursor))) continue;
    const [before, after] = [pile.cards(step.before.state), pile.cards(step.after.state)];
    if (before.length < FEWEST_CARDS) continue;
    const dealt = dealtBetween(before, after);
    if (dealt === null) disturbances += isRenewed(before, after) ? 0 : 1;
    else if (dealt > 0) deals.push(step);
    if (disturbances * DEALS_TO_A_DISTURBANCE > steps.length) return [];
  }
  return disturbances * DEALS_TO_A_DISTURBANCE > deals.length ? [] : deals;
}

/** How many cards came off the top, or null if more happened than that and cards going underneath. */
export function dealtBetween(before: readonly string[], after: readonly string[]): number | null {
  if (after.length === 0) return before.length;
  for (let dealt = Math.max(0, before.length - after.length); dealt < before.length; dealt++) {
    const left = before.slice(dealt);
    // One card in common with a list that has grown is a coincidence.
    if (left.length < 2 && after.length > left.length) break;
    if (left.every((card, depth) => card === after[depth])) return dealt;
  }
  return null;
}

/** True for a new shuffle, and false if a card or two were taken out, put in or replaced. */
function isRenewed(before: readonly string[], after: readonly string[]): boolean {
  let kept = 0;
  for (const card of before) if (card === after[kept]) kept += 1;
  const moved = after.filter((card, depth) => card !== before[depth]).length;
  const isTopped = before.every((card, depth) => card === after.at(depth - before.length));
  const fresh = isTopped ? after.length - before.length : Math.min(after.length - kept, moved);
  return fresh >= FEWEST_CARDS;
}

/** True if it matters which card is on top when one is dealt, and not how those far below it lie. */
function comeIntoPlay(playouts: Playouts, { pile, deals }: DealtPile): boolean {
  const probes = spread(deals, PROBES);
  const mattered = probes.filter((step) =>
    withAnotherTop(playouts, pile, step).some((alternative) =>
      differs(playouts, pile, step, alternative),
    ),
  );
  if (mattered.length < Math.max(2, probes.length / 3)) return false;
  if (!pile.cursor) return true;
  // Any number that counts the moves looks like a cursor, also into a board that they all depend on.
  return probes.every((step) => {
    const { state } = step.before;
    const cards = pile.cards(state);
    const below = cards.length - pile.cards(step.after.state).length + 2;
    // The last card may be a trump, which matters all along.
    const deep = [...cards.keys()].slice(below, -1);
    return spread(deep, 4).every((depth) => {
      const alternative = playouts.replay(step, pile.swapped(state, depth, deep.at(-1) ?? depth));
      return (
        alternative && isSame(pile.restored(alternative.state, step.after.state), step.after.state)
      );
    });
  });
}

/** Hands may hold places in the list and not cards, and then only the moves tell what was dealt. */
function differs(playouts: Playouts, pile: Pile, step: Step, { state }: Alternative): boolean {
  const { after } = step;
  if (!isSame(pile.restored(state, after.state), after.state)) return true;
  const movesIn = (its: unknown): unknown =>
    playouts.attempt(step, () =>
      after.toMove.map((seat) => playouts.legalMoves(step.course, after, seat, its)),
    );
  return !isSame(movesIn(state), movesIn(after.state));
}
