import { setTimeout as sleep } from 'node:timers/promises';
import { countCpu } from './cpu.mjs';
import { latencies, median } from './figures.mjs';

/**
 * Keeps a match going at each of `playMatch.tables`. `playMatch` reports each move's latency, and stops early if
 * that gives false. Moves made while warming up are not counted. CPU time is that of
 * `playMatch.servers` and `postgres`.
 */
export async function underLoad(playMatch, { seconds = 10, warmUp = 2, postgres }) {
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
  async function meter() {
    await sleep(start - performance.now());
    const cpuPerMove = countCpu({ servers: playMatch.servers, postgres });
    await sleep(end - performance.now());
    return cpuPerMove(times.length);
  }
  const [cpu] = await Promise.all([meter(), ...Array.from({ length: playMatch.tables }, table)]);
  return { perSecond: Math.round(times.length / seconds), ...latencies(times), ...cpu };
}

/**
 * Measures each system seven times, in turn, and gives the medians. Short turns share out whatever else
 * the machine is doing. Only the first round warms up
 * for long, while each server's code is being compiled.
 */
export async function interleaved(systems, { warmUp, ...timing }) {
  const runs = Object.fromEntries(Object.keys(systems).map((name) => [name, []]));
  for (let round = 0; round < 7; round++) {
    for (const [name, measure] of Object.entries(systems)) {
      runs[name].push(await measure({ ...timing, warmUp: round === 0 ? warmUp : 0.5 }));
      console.error(name, JSON.stringify(runs[name].at(-1)));
    }
  }
  const middle = (list) =>
    Object.fromEntries(
      Object.keys(list[0]).map((key) => [key, median(list.map((one) => one[key]))]),
    );
  return Object.fromEntries(Object.entries(runs).map(([name, list]) => [name, middle(list)]));
}

/** Any legal move, each as likely as the next. */
export function randomMove(cardIds) {
  const cardId = cardIds[Math.floor(Math.random() * (cardIds.length + 1))];
  return cardId ? { type: 'play', cardId } : { type: 'pass' };
}
