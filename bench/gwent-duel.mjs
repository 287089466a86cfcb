// Matches of either Gwent between computer levels, in this process.
import { gwentFull } from '#gwent-full';
import { chanceFrom, seatViewer } from '#match';
import { wilsonInterval } from '../dist/apps/cli/src/arena/interval.js';

const { decks, schemas } = gwentFull;
export const DECK_IDS = Object.keys(decks.ready);

/** The options of full Gwent with these two ready decks. */
export const withDecks = (ids) =>
  decks.settle(
    schemas.options.parse({}),
    ids.map((id) => decks.check(decks.ready[id]).loadout),
  );

/** `levels` has one for each seat. Gives the winner, and the CPU time of each seat's moves in ms. */
export function duel(game, options, levels, seed) {
  const chance = chanceFrom(seed);
  const times = [[], []];
  let { state } = game.start(game.setUp(options, chance), chance);
  while (!game.result(state)) {
    const [seat] = game.toMove(state);
    const view = game.view(state, seatViewer(seat));
    const situation = { seat, options, view, legalMoves: game.legalMoves(state, seat) };
    const random = chance(`computer/${seat}/${times[seat].length}`);
    const before = process.cpuUsage();
    const move = levels[seat].choose(situation, random);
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

/** `expert` against a level, from alternate seats. Full Gwent goes through all pairings of decks. */
export function expertAgainst(game, level, matches, seed, given = {}) {
  const tally = { wins: 0, losses: 0, draws: 0 };
  const times = [[], []];
  for (let match = 0; match < matches; match++) {
    const seat = match % 2;
    const seated = (pair) => (seat === 0 ? pair : pair.toReversed());
    const deckAt = (place) => DECK_IDS[Math.floor(place) % DECK_IDS.length];
    const options = game.decks
      ? withDecks(seated([deckAt(match), deckAt(match / DECK_IDS.length)]))
      : game.schemas.options.parse(given);
    const played = duel(game, options, seated([game.levels.expert, level]), `${seed}/${match}`);
    tally[played.winner === null ? 'draws' : played.winner === seat ? 'wins' : 'losses']++;
    seated(played.times).forEach((own, place) => times[place].push(...own));
  }
  return { ...tally, times };
}
