import type { Seat } from '../../definition.js';
import { moveKey } from '../../moves.js';
import { differences, type Path, placesIn } from '../../places.js';
import { type Pile, textsOf, unlike } from './pile.js';
import { type Playouts, spread, type Step } from './playouts.js';

/** So many cards in order are as good as the whole pile, so no more are counted. */
export const MANY_CARDS = 6;
/** A trump and a next card may be face up, so a third swap must tell too. */
const FEWEST_SWAPS = 3;
const MOST_SWAPS = 5;
/** Cards are looked for so far from the top and from the bottom. */
const REACH = 10;

/** How much of a pile a viewer can read, before one step. */
export interface Foresight {
  readonly viewer: Seat | null;
  readonly step: Step;
  /** The number of cards whose place in the pile it can tell. */
  readonly cards: number;
  /** Where it reads them. The first key is `view` or `legalMoves`. */
  readonly place: Path;
}

/** False for a pile too short, or too much alike, for swaps to say whether its top cards are seen. */
export function isVaried(cards: readonly string[], top: number): boolean {
  const canSwap = (depth: number): boolean => unlike(cards, depth).length >= FEWEST_SWAPS;
  return cards.length > top && cards.slice(0, top).every((_, depth) => canSwap(depth));
}

/**
 * A viewer can tell a card's place if it notices whenever that card is swapped with another. So it
 * does not matter how the view spells the cards, and a count or a sorted list tells nothing.
 */
export function foresightOf(
  playouts: Playouts,
  pile: Pile,
  step: Step,
  viewer: Seat | null,
): Foresight {
  const { rules } = playouts;
  const { state, toMove } = step.before;
  const isToMove = viewer !== null && toMove.includes(viewer);
  const sightOf = (its: unknown): unknown =>
    playouts.attempt(step, () => ({
      view: rules.view(its, viewer),
      legalMoves: isToMove
        ? playouts.legalMoves(step.course, step.before, viewer, its).map(moveKey).sort().join()
        : '',
    }));
  const real = sightOf(state);
  const cards = pile.cards(state);
  const placeThatTells = (depth: number): Path | undefined => {
    const others = spread(unlike(cards, depth), MOST_SWAPS);
    const places: Path[] = [];
    for (const other of others.length < FEWEST_SWAPS ? [] : others) {
      const sight = sightOf(pile.swapped(state, depth, other));
      const [first] = real && sight ? differences(real, sight) : [];
      if (!first) return undefined;
      places.push(first.path);
    }
    return places.length > 0 ? commonStartOf(places) : undefined;
  };

  const places: Path[] = [];
  for (const depth of cards.keys()) {
    if (places.length === MANY_CARDS) break;
    const place = (depth < REACH || depth >= cards.length - REACH) && placeThatTells(depth);
    if (place) places.push(place);
  }
  const copy = places.length < MANY_CARDS && placeOfCopy(real, cards);
  if (copy) return { viewer, step, cards: MANY_CARDS, place: copy };
  return { viewer, step, cards: places.length, place: likeliestOf(places) };
}

/** A state may keep the shuffle twice, and a swap in the pile then leaves the copy as it was. */
function placeOfCopy(sight: unknown, cards: readonly string[]): Path | undefined {
  // A short run, or one of few kinds of card, could be there by chance.
  if (new Set(cards).size < MANY_CARDS + 2) return undefined;
  const runs = [cards, cards.toReversed()].map((run) => `,${run.join()},`);
  return placesIn(sight, cards.length).find(({ value }) => {
    const text = `,${textsOf(value).join()},`;
    return runs.some((run) => text.includes(run));
  })?.path;
}

/** The list that most of the places are in: a trump may be shown beside the pile. */
function likeliestOf(places: readonly Path[]): Path {
  const fieldOf = (place: Path): string => place.slice(0, 2).join();
  const groups = places.map((place) => places.filter((its) => fieldOf(its) === fieldOf(place)));
  return commonStartOf(groups.toSorted((one, other) => other.length - one.length)[0] ?? []);
}

function commonStartOf([first = [], ...others]: readonly Path[]): Path {
  const end = first.findIndex((key, index) => others.some((other) => other[index] !== key));
  return end === -1 ? first : first.slice(0, end);
}
