// How long a full Swiss field waits for each round: the whole `decide` that ends the one before.
import { parseArgs } from 'node:util';
import { below, chanceFrom, randomUuid } from '#match';
import {
  create,
  decide,
  evolve,
  MOST_SWISS_ROUNDS,
  owedMatches,
  tournamentFrom,
  viewOf,
} from '#tournament';
import { median, rounded } from './figures.mjs';

const TARGET_MS = 1000;
const { values } = parseArgs({ options: { seed: { type: 'string', default: 'swiss' } } });
const random = chanceFrom(values.seed)('bench');

/** The winning seat, for players who are given by their seeds. */
const RESULTS = {
  Random: () => [0, 1, null][below(random, 3)],
  'The higher seed wins': ([first, second]) => (first < second ? 0 : 1),
  'All drawn': () => null,
};

function run(entrants, winnerOf) {
  let tournament = tournamentFrom(
    create({
      id: randomUuid(random),
      name: 'Bench',
      organiserId: null,
      game: 'rpsls',
      format: 'swiss',
      rounds: MOST_SWISS_ROUNDS,
      matchesPerPairing: 1,
      options: {},
      turnSeconds: 60,
      visibility: 'public',
    }),
  );
  const times = [];
  const cpuTimes = [];
  const act = (command) => {
    const [began, cpu] = [performance.now(), process.cpuUsage()];
    const events = decide(tournament, command);
    if (events.some(({ type }) => type === 'RoundPaired')) {
      const { user, system } = process.cpuUsage(cpu);
      times.push(performance.now() - began);
      cpuTimes.push((user + system) / 1000);
    }
    tournament = events.reduce(evolve, tournament);
  };

  const ids = Array.from({ length: entrants }, () => randomUuid(random));
  for (const playerId of ids) act({ type: 'join', playerId });
  act({ type: 'start' });
  while (tournament.status === 'playing') {
    for (const { matchId, players } of owedMatches(tournament)) {
      const winner = winnerOf(players.map((id) => ids.indexOf(id)));
      act({ type: 'record', matchId, outcome: { type: 'played', winner } });
    }
  }
  const met = viewOf(tournament).pairings.map(({ players }) => players.toSorted().join());
  return { times, cpuTimes, repeats: met.length - new Set(met).size };
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
printRow(['Entrants', 'Results', 'Median round, ms', 'Slowest, ms', 'Most CPU, ms', 'Repeats']);
printRow(['-:', '-', '-:', '-:', '-:', '-:']);
// 38 is the largest field that has to look ahead.
for (const entrants of [256, 255, 38]) {
  for (const [name, winnerOf] of Object.entries(RESULTS)) {
    const { times, cpuTimes, repeats } = run(entrants, winnerOf);
    const slowest = Math.max(...times);
    printRow([
      entrants,
      name,
      ...[median(times), slowest, Math.max(...cpuTimes)].map((ms) => rounded(ms, 0)),
      repeats,
    ]);
    if (slowest >= TARGET_MS || repeats > 0) process.exitCode = 1;
  }
}
