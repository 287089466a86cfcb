// Each seat rolls its dice in secret. In turn they bid on how many of all the dice show some face,
// each bid higher than the last, until one of them challenges. Whoever was wrong loses a die and
// opens the next round. The last seat with dice wins. No face is wild.
import { defineGame } from 'gemfall/game';
import { z } from 'zod';

const FACES = [1, 2, 3, 4, 5, 6];

function roll(count, chance) {
  const dice = [];
  while (dice.length < count) dice.push(chance.pick(FACES));
  return dice;
}

function bidsAbove(bid, diceInPlay) {
  const bids = [];
  for (let count = bid?.count ?? 1; count <= diceInPlay; count++) {
    for (const face of FACES) {
      if (!bid || count > bid.count || face > bid.face) bids.push({ type: 'bid', count, face });
    }
  }
  return bids;
}

function challenge({ dice, bid }, challenger, chance) {
  const found = [...dice[0], ...dice[1]].filter((face) => face === bid.face).length;
  const loser = found >= bid.count ? challenger : 1 - challenger;
  return {
    dice: dice.map((cup, seat) => roll(seat === loser ? cup.length - 1 : cup.length, chance)),
    turn: loser,
    bid: null,
    showdown: { dice, bid, found, loser },
  };
}

const drawBid = ({ count, face }) => `${count} showing ${face}`;
const drawCup = (cup) =>
  cup
    .map((face) => face ?? '?')
    .toSorted()
    .join(' ') || 'no dice';

function nameOf(seat, viewer) {
  if (viewer === null) return `Seat ${seat}`;
  return seat === viewer ? 'You' : 'They';
}

export default defineGame({
  id: 'liars-dice',
  name: "Liar's dice",
  options: z.strictObject({ dice: z.int().min(1).max(6).default(3) }),

  setUp: (options, chance) => ({
    dice: [roll(options.dice, chance), roll(options.dice, chance)],
    turn: 0,
    bid: null,
    showdown: null,
  }),

  toMove: ({ turn }) => [turn],

  legalMoves({ dice, bid }) {
    const bids = bidsAbove(bid, dice[0].length + dice[1].length);
    return bid ? [{ type: 'challenge' }, ...bids] : bids;
  },

  play(state, seat, move, chance) {
    if (move.type === 'challenge') return challenge(state, seat, chance);
    return { ...state, turn: 1 - seat, bid: { count: move.count, face: move.face } };
  },

  result({ dice }) {
    const loser = dice.findIndex((cup) => cup.length === 0);
    return loser === -1 ? null : { winner: 1 - loser };
  },

  // A die that the viewer may not see is null. Those of the last showdown were seen by all.
  view: ({ dice, turn, bid, showdown }, viewer) => ({
    viewer,
    dice: dice.map((cup, seat) => (seat === viewer ? cup : cup.map(() => null))),
    turn,
    bid,
    showdown,
  }),

  // Bids and challenges are made aloud.
  showMove: (move) => move,

  imagine: ({ dice, turn, bid, showdown }, seat, chance) => ({
    dice: dice.map((cup) => cup.map((face) => face ?? chance.pick(FACES))),
    turn,
    bid,
    showdown,
  }),

  draw({ viewer, dice, bid, showdown }) {
    const drawCups = (cups) => cups.map((cup, seat) => `${nameOf(seat, viewer)}: ${drawCup(cup)}`);
    const lines = [...drawCups(dice), `Bid: ${bid ? drawBid(bid) : 'none yet'}`];
    if (showdown) {
      lines.push(
        '',
        `Last challenge: ${drawBid(showdown.bid)}`,
        ...drawCups(showdown.dice),
        `Found ${showdown.found}. ${nameOf(showdown.loser, viewer)} lost a die.`,
      );
    }
    return lines.join('\n');
  },
});
