// Matches of full Gwent between computer levels, on the ready decks, in this process.
import { wilsonInterval } from '../dist/apps/cli/src/arena/interval.js';
import { decks } from '../dist/libs/gwent-full/src/decks/decks.js';
import { gwentFull as game } from '../dist/libs/gwent-full/src/index.js';
import { chanceFrom, seatViewer } from '../dist/libs/match/src/index.js';

export const DECK_IDS = Object.keys(decks.ready);
const LOADOUTS = Object.fromEntries(
  DECK_IDS.map((id) => [id, decks.check(decks.ready[id]).loadout]),
);

/** Each seat is `{level, deck}`. Gives the winner, and the CPU time of each seat's moves in ms. */
export function duel(seats, seed) {
  const chance = chanceFrom(seed);
  const loadouts = seats.map(({ deck }) => LOADOUTS[deck]);
  const options = decks.settle(game.schemas.options.parse({}), loadouts);
  const times = [[], []];
  let { state } = game.start(game.setUp(options, chance), chance);
  while (!game.result(state)) {
    const [seat] = game.toMove(state);
    const view = game.view(state, seatViewer(seat));
    const situation = { seat, options, view, legalMoves: game.legalMoves(state, seat) };
    const random = chance(`computer/${seat}/${times[seat].length}`);
    const before = process.cpuUsage();
    const move = game.levels[seats[seat].level].choose(situation, random);
    const { user, system } = process.cpuUsage(before);
    times[seat].push((user + system) / 1000);
    ({ state } = game.decide(state, seat, move, chance));
  }
  return { winner: game.result(state).winner, times };
}

/** Such as `83.3–87.6%`. */
export function interval(wins, matches) {
  const bounds = wilsonInterval(wins, matches).map((share) => (100 * share).toFixed(1));
  return `${bounds.join('–')}%`;
}

/** `expert` against a level, from alternate seats, through all 25 pairings of decks in turn. */
export function expertAgainst(level, matches, seed) {
  const tally = { matches, wins: 0, draws: 0 };
  const times = [];
  for (let match = 0; match < matches; match++) {
    const seat = match % 2;
    const deckAt = (place) => DECK_IDS[Math.floor(place) % DECK_IDS.length];
    const pair = [
      { level: 'expert', deck: deckAt(match) },
      { level, deck: deckAt(match / DECK_IDS.length) },
    ];
    const played = duel(seat === 0 ? pair : pair.toReversed(), `${seed}/${level}/${match}`);
    if (played.winner === seat) tally.wins++;
    if (played.winner === null) tally.draws++;
    times.push(...played.times[seat]);
  }
  return { ...tally, times };
}
