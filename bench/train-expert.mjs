// Learns the weights with which Gwent's expert judges a position, by temporal-difference learning:
// a network plays the move that it thinks best, and is nudged towards how that turned out.
import { writeFileSync } from 'node:fs';
import { gwent, gwentModel as model } from '#gwent';
import { chanceFrom, fastRandom, fraction, pick, SPECTATOR } from '#match';
import { featuresOf } from '../dist/libs/gwent/src/levels/features.js';
import { spendthrift, thrifty } from '../dist/libs/gwent/src/levels/habits.js';
import { typicalStrength } from '../dist/libs/gwent/src/levels/measures.js';
import { choicesIn, moveOf } from '../dist/libs/gwent/src/levels/tree.js';

const MATCHES = Number(process.argv[2] ?? 200_000);
const [HIDDEN, LAMBDA, EXPLORATION, BATCH] = [32, 0.6, 0.04, 8];
const random = fastRandom(1);

const tables = ['standard', 'standard', 'standard', 'standard', 'swarm', 'tempest'].map(
  (deck, index) => {
    const options = gwent.schemas.options.parse({
      decks: [deck, deck],
      abilities: index === 0 ? 'on-entry' : 'ongoing',
    });
    const chance = chanceFrom('training');
    const { state } = gwent.start(gwent.setUp(options, chance), chance);
    const deal = model.imagine({ seat: state.turn, view: gwent.view(state, SPECTATOR), options });
    return { deck, deal, typical: typicalStrength(options) };
  },
);

// Each hidden unit is a row: its input weights, its bias, and its weight in the output.
const INPUTS = featuresOf(tables[0].deal(random), 0, 1).length;
const WIDTH = INPUTS + 2;
const weights = Float64Array.from({ length: HIDDEN * WIDTH }, () => (fraction(random) - 0.5) * 0.4);
const [gradient, momentum, energy] = [0, 0, 0].map(() => new Float64Array(weights.length));
const active = new Float64Array(HIDDEN);

function forward(features) {
  let output = 0;
  for (let unit = 0, row = 0; unit < HIDDEN; unit++, row += WIDTH) {
    let sum = weights[row + INPUTS];
    for (let input = 0; input < INPUTS; input++) sum += weights[row + input] * features[input];
    active[unit] = Math.max(0, sum);
    output += active[unit] * weights[row + INPUTS + 1];
  }
  return 1 / (1 + Math.exp(-output));
}

function accumulate(features, target) {
  const error = forward(features) - target;
  for (let unit = 0, row = 0; unit < HIDDEN; unit++, row += WIDTH) {
    if (active[unit] === 0) continue;
    const share = error * weights[row + INPUTS + 1];
    for (let input = 0; input < INPUTS; input++) gradient[row + input] += share * features[input];
    gradient[row + INPUTS] += share;
    gradient[row + INPUTS + 1] += error * active[unit];
  }
}

function adam(rate) {
  gradient.forEach((slope, index) => {
    momentum[index] += 0.1 * (slope - momentum[index]);
    energy[index] += 0.005 * (slope * slope - energy[index]);
    weights[index] -= (rate * momentum[index]) / (Math.sqrt(energy[index]) + 1e-6);
  });
  gradient.fill(0);
}

const worthOf = ({ winner }, seat) => (winner === null ? 0.4 : Number(winner === seat));

/** Decks are turned over first, so that a pass is not chosen for the cards that it would draw. */
function bestMove(state, seat, typical) {
  const blind = {
    ...state,
    sides: state.sides.map((side) => ({ ...side, deck: side.deck.toReversed() })),
  };
  const moves = choicesIn(state.sides[seat].hand).map(moveOf);
  const values = moves.map((move) => {
    const next = model.play(blind, move);
    return model.result(next)
      ? worthOf(model.result(next), seat)
      : forward(featuresOf(next, seat, typical));
  });
  return moves[values.indexOf(Math.max(...values))];
}

const OPPONENTS = {
  beginner: (state, seat) => moveOf(spendthrift(random.word())(state, seat)),
  thrifty: (state, seat, typical) => moveOf(thrifty(typical)(state, seat)),
  random: (state) => pick(random, model.legalMoves(state)),
  itself: bestMove,
};

function play({ deal, typical }, opponent, exploration) {
  const seat = pick(random, [0, 1]);
  const seen = [];
  let state = deal(random);
  while (!model.result(state)) {
    const mover = model.toMove(state);
    const explores = mover === seat && fraction(random) < exploration;
    state = model.play(
      state,
      (explores ? OPPONENTS.random : mover === seat ? bestMove : opponent)(state, mover, typical),
    );
    if (mover === seat && !model.result(state))
      seen.push({ features: featuresOf(state, seat, typical), explores });
  }
  return { seen, worth: worthOf(model.result(state), seat) };
}

const { beginner } = OPPONENTS;
const SPARRING = [
  ...Array(7).fill(beginner),
  OPPONENTS.thrifty,
  OPPONENTS.random,
  OPPONENTS.itself,
];
for (let match = 1; match <= MATCHES; match++) {
  const { seen, worth } = play(pick(random, tables), pick(random, SPARRING), EXPLORATION);
  let target = worth;
  for (const { features, explores } of seen.reverse()) {
    if (target !== null) accumulate(features, target);
    // What followed a random move says nothing about the position before it.
    const value = forward(features);
    target = explores ? null : LAMBDA * (target ?? value) + (1 - LAMBDA) * value;
  }
  if (match % BATCH === 0) adam(0.004 * (1.02 - match / MATCHES));
  if (match % (MATCHES / 10) > 0) continue;
  const share = (opponent) =>
    Array.from({ length: 1000 }, () => play(tables[1], opponent, 0)).filter(
      ({ worth }) => worth === 1,
    ).length / 1000;
  console.log(match, {
    beginner: share(beginner),
    thrifty: share(OPPONENTS.thrifty),
    random: share(OPPONENTS.random),
  });
}

const rows = Array.from({ length: HIDDEN }, (_, unit) =>
  [...weights.slice(unit * WIDTH, (unit + 1) * WIDTH)].map((weight) => Number(weight.toFixed(3))),
);
writeFileSync(
  'libs/gwent/src/levels/weights.generated.ts',
  `// Written by bench/train-expert.mjs. A row is one hidden unit: its inputs, its bias, its output.\nexport const WEIGHTS: readonly (readonly number[])[] = ${JSON.stringify(rows)};\n`,
);
