// One match, or one position, of bench/own-games.mjs.
import { isDeepStrictEqual } from 'node:util';
import { chanceFrom, ownTeams, pick, ranksIn } from '#match';
import { chanceOver, levelsFor, seatRangeIn } from '#own-game';
import fourInARow from '../dist/examples/four-in-a-row.js';
import hearts from '../examples/hearts.js';
import liarsDice from '../examples/liars-dice.js';
import ticTacToe from '../examples/tic-tac-toe.js';
import { bestMoves } from '../test/support/perfect-play.mjs';
import { median } from './figures.mjs';

const GAMES = Object.fromEntries(
  [ticTacToe, fourInARow, liarsDice, hearts].map((game) => [game.id, game]),
);

/** At the game's fewest seats, each of which plays for itself. */
const teamsIn = (game) => ownTeams(seatRangeIn(game).min);

const level = (name) => (game, state, seat, random) => {
  const view = game.view ? game.view(state, seat) : state;
  const legalMoves = game.legalMoves(state, seat);
  const situation = { seat, teams: teamsIn(game), options: {}, view, legalMoves };
  return { move: levelsFor(game)[name].choose(situation, random) };
};

const PLAYERS = {
  expert: level('expert'),
  basic: level('basic'),
  random: level('random'),
  perfect: (game, state, seat, random) => ({ move: pick(random, bestMoves(game, state)) }),
  async 'boardgame.io'(game, state, seat, random, milliseconds) {
    // Loaded late, so that the other rows run without it.
    const { peerMove } = await import('./peer/mcts-bot.mjs');
    return peerMove(game, state, seat, { seed: random.word(), milliseconds });
  },
};

async function timed(player, ...situation) {
  const start = performance.now();
  const choice = await PLAYERS[player](...situation);
  return { ...choice, ms: performance.now() - start };
}

/** The expert takes each seat in turn, and the opponent all the others. */
export async function playMatch({ id, opponent, seed, number }) {
  const game = GAMES[id];
  const chance = chanceFrom(`${seed}/${number}`);
  const luck = chanceOver(chance('game'));
  const random = chance('players');
  const teams = teamsIn(game);
  const expertSeat = number % teams.length;
  let state = game.setUp(game.options?.parse({}), luck, teams.length);

  const expert = [];
  const other = [];
  // The peer's time is the expert's in this match, so it needs a figure before its first move.
  const first = opponent === 'boardgame.io' ? [await timed('expert', game, state, 0, random)] : [];
  while (!game.result(state)) {
    const [seat] = game.toMove(state);
    const [player, choices] = seat === expertSeat ? ['expert', expert] : [opponent, other];
    const expertMs = median([...first, ...expert].map(({ ms }) => ms));
    const choice = await timed(player, game, state, seat, random, expertMs);
    choices.push(choice);
    state = game.play(state, seat, choice.move, luck);
  }
  const ranks = ranksIn(game.result(state), teams);
  const firsts = ranks.filter((rank) => rank === 1).length;
  const tie = firsts === teams.length ? 'drawn' : 'sharedFirst';
  const outcome = ranks[expertSeat] > 1 ? 'lost' : firsts === 1 ? 'won' : tie;
  return { outcome, expert, other };
}

/** Whether the expert's move keeps all that perfect play could get from this position. */
export async function tryPosition({ id, state, seed, number }) {
  const game = GAMES[id];
  const [seat] = game.toMove(state);
  const choice = await timed('expert', game, state, seat, chanceFrom(seed)(`${number}`));
  const isBest = bestMoves(game, state).some((move) => isDeepStrictEqual(move, choice.move));
  return { outcome: isBest ? 'best' : 'worse', expert: [choice], other: [] };
}
