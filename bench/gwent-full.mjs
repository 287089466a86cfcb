// Plays full Gwent through the match's own `decide`, with hashing but no server: random matches on
// random legal decks, then the longest chains that a legal deck allows.
import { gwentFull as game } from '#gwent-full';
import { chanceFrom, create, decide, isRefusal, pick, seatsToMove } from '#match';
import { eagerMove, randomLoadout } from '../test/support/random-decks.mjs';
import { latencies } from './figures.mjs';

const MATCHES = Number(process.argv[2] ?? 10_000);
const CHAIN_MATCHES = 200;
const MOST_MOVES = 1000;
const TARGET_MS = 50;
const NOW = Date.parse('2030-01-01T00:00:00.000Z');
const id = (last) => `00000000-0000-4000-8000-00000000000${last}`;

/** Plays a match to its end, and gives the time and the number of events of each move. */
function play(seed, loadouts, choose) {
  let { match } = create(
    game,
    {
      id: id(0),
      seats: [1, 2].map((last) => ({ type: 'player', id: id(last) })),
      invitation: false,
      visibility: 'private',
      turnSeconds: 60,
      label: null,
      seed,
      seedChosen: true,
      options: game.schemas.options.parse({ anyDeck: true }),
      loadouts,
    },
    NOW,
  );
  const moves = [];
  for (let [seat] = seatsToMove(match); seat !== undefined; [seat] = seatsToMove(match)) {
    if (moves.length === MOST_MOVES) throw new Error(`Match ${seed} does not end.`);
    const { board } = match.progress;
    const move = choose(game.legalMoves(board, seat), board, seat);
    const start = performance.now();
    const step = decide(game, match, { type: 'move', seat, move }, NOW);
    if (isRefusal(step)) throw new Error(`Match ${seed} refused a legal move: ${step.reason}`);
    moves.push({ ms: performance.now() - start, events: step.events.length });
    ({ match } = step);
  }
  return moves;
}

function randomMatch(seed) {
  const random = chanceFrom(seed)('bench');
  const loadouts = [randomLoadout(game, random), randomLoadout(game, random)];
  return play(seed, loadouts, (moves) => eagerMove(random, moves));
}

/**
 * Sixty medics and musters. Round 1 musters all but six medics, and in round 2 one of those starts
 * to raise the rest.
 */
function chainMatch(seed, ability) {
  const name = (word) => word.padEnd(100, '.');
  const unit = (word, effect, count, group = 'Host') => ({
    ...{ name: name(word), type: 'unit', row: 'melee', strength: 9, group, count },
    effects: [effect, 'tight-bond', 'morale-boost', 'horn'],
  });
  const { loadout } = game.decks.check({
    faction: game.catalogue.factions.find(({ perk }) => perk === 'spoils').id,
    leader: { name: 'Leader', ability },
    cards: [
      unit('Medic', 'medic', 50),
      unit('Caller', 'muster', 4),
      unit('Reserve', 'medic', 6, 'Reserve'),
    ],
  });
  const random = chanceFrom(seed)('bench');
  return play(seed, [loadout, loadout], (moves, { round, sides }, seat) => {
    const { hand, rows, discard } = sides[seat];
    const wanted = hand.find((card) => card.name === name(round === 1 ? 'Caller' : 'Reserve'));
    const opening = moves.find((move) => move.type === 'play' && move.cardId === wanted?.id);
    const rest = moves.find(({ type }) => type === 'pass' || type === 'keep');
    const medic = moves.find(({ cardId }) =>
      discard.some((card) => card.id === cardId && card.effects.includes('medic')),
    );
    return (rows.melee.length === 0 && opening) || rest || medic || pick(random, moves);
  });
}

function measure(count, match) {
  const moves = Array.from({ length: count }, (_, n) => match(String(n).padStart(64, '0'))).flat();
  const mostEvents = moves.reduce((most, { events }) => Math.max(most, events), 0);
  return { matches: count, ...latencies(moves.map(({ ms }) => ms)), mostEvents };
}

const chains = {
  'chains, chosen one by one': measure(CHAIN_MATCHES, (seed) => chainMatch(seed, 'extra-card')),
  'chains in one move': measure(CHAIN_MATCHES, (seed) => chainMatch(seed, 'random-medics')),
};
console.table({ ...chains, 'random decks': measure(MATCHES, randomMatch) });
const slowest = Math.max(...Object.values(chains).map(({ max }) => max));
console.log(`The slowest move of a chain took ${slowest} ms. The target is under ${TARGET_MS}.`);
if (slowest >= TARGET_MS) process.exitCode = 1;
