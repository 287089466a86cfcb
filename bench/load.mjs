import { latencies, median } from './figures.mjs';

/**
 * Keeps so many matches going at once. `playMatch` reports each move's latency, and stops early if
 * that gives false. Moves made while warming up are not counted.
 */
export async function underLoad(playMatch, { matches = 32, seconds = 10, warmUp = 2 } = {}) {
  const start = performance.now() + warmUp * 1000;
  const end = start + seconds * 1000;
  const times = [];
  const report = (ms) => {
    const now = performance.now();
    if (now >= start && now < end) times.push(ms);
    return now < end;
  };
  const table = async (_, index) => {
    while (performance.now() < end) await playMatch(index, report);
  };
  await Promise.all(Array.from({ length: matches }, table));
  return { perSecond: Math.round(times.length / seconds), ...latencies(times) };
}

/**
 * Measures each system three times, in turn, and gives the medians. Only the first round warms up
 * for long, while each server's code is being compiled.
 */
export async function interleaved(systems, { seconds, warmUp }) {
  const runs = Object.fromEntries(Object.keys(systems).map((name) => [name, []]));
  for (let round = 0; round < 3; round++) {
    for (const [name, measure] of Object.entries(systems)) {
      runs[name].push(await measure({ seconds, warmUp: round === 0 ? warmUp : 1 }));
      console.error(name, runs[name].at(-1));
    }
  }
  const middle = (list) =>
    Object.fromEntries(
      ['perSecond', 'p50', 'p99'].map((key) => [key, median(list.map((one) => one[key]))]),
    );
  return Object.fromEntries(Object.entries(runs).map(([name, list]) => [name, middle(list)]));
}

/** Any legal move, each as likely as the next. */
export function randomMove(cardIds) {
  const cardId = cardIds[Math.floor(Math.random() * (cardIds.length + 1))];
  return cardId ? { type: 'play', cardId } : { type: 'pass' };
}
