import blossom from 'edmonds-blossom';
import type { Pair } from '#two-seats';

/** What speaks against pairing two places, the lower first: a whole number, 0 or more. */
export type Cost = (low: number, high: number) => number;
type Edge = [low: number, high: number, cost: number];

/** Up to so many places, every pair is weighed. The search slows with the cube of their number. */
const MOST_PLACES_IN_FULL = 64;
const SHORTLIST = 16;
const NEIGHBOURS = 8;

// The library assigns to these without declaring them. A bundle for a browser is in strict mode,
// where that throws unless they exist.
for (const name of ['b', 'path', 'v'])
  if (!(name in globalThis)) Reflect.set(globalThis, name, undefined);

/**
 * Pairs off an even number of places as cheaply as possible, in order of each pair's lower place.
 * No saving in `wishes` makes up for a rise in `rule`, and none in a later wish for an earlier one.
 * In a large field the rule still gets its very best, but the wishes only the best of a shortlist.
 */
export function cheapestMatching(
  places: number,
  [rule, ...wishes]: readonly [Cost, ...Cost[]],
): Pair<number>[] {
  const edges = edgesOf(places, [rule, ...wishes]);
  if (places > MOST_PLACES_IN_FULL) {
    const quick = cheapestAmong(shortlisted(places, edges));
    if (quick.every((pair) => rule(...pair) === 0)) return quick;
  }
  return cheapestAmong(edges);
}

/** Every pair, with its costs as the digits of one number. */
function edgesOf(places: number, costs: readonly Cost[]): Edge[] {
  const edges: Edge[] = [];
  for (let low = 0; low < places; low++)
    for (let high = low + 1; high < places; high++) edges.push([low, high, 0]);

  for (const cost of costs.toReversed()) {
    const unit = (dearest(edges) * places) / 2 + 1;
    for (const edge of edges) edge[2] += unit * cost(edge[0], edge[1]);
  }
  return edges;
}

/** Each place's cheapest partners, and its neighbours, with whom everyone can always be paired. */
function shortlisted(places: number, edges: readonly Edge[]): Edge[] {
  const offers = new Uint16Array(places);
  const offer = (place: number): number => (offers[place] = (offers[place] ?? 0) + 1);
  return edges
    .toSorted((a, b) => a[2] - b[2])
    .filter(
      ([low, high]) => Math.min(offer(low), offer(high)) <= SHORTLIST || high - low <= NEIGHBOURS,
    );
}

function cheapestAmong(edges: readonly Edge[]): Pair<number>[] {
  // The library looks for the greatest weight.
  const ceiling = dearest(edges) + 1;
  const mates = blossom(
    edges.map(([low, high, cost]) => [low, high, ceiling - cost]),
    true,
  );
  return mates.flatMap((mate, place): Pair<number>[] => (place < mate ? [[place, mate]] : []));
}

function dearest(edges: readonly Edge[]): number {
  return edges.reduce((most, edge) => Math.max(most, edge[2]), 0);
}
