import { latencies } from './figures.mjs';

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

/** Any legal move, each as likely as the next. */
export function randomMove(cardIds) {
  const cardId = cardIds[Math.floor(Math.random() * (cardIds.length + 1))];
  return cardId ? { type: 'play', cardId } : { type: 'pass' };
}
