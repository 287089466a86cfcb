// Liar's dice for two to six, with secret dice, options, and seats that drop out one by one.
import { defineGame } from 'gemfall/game';
import { z } from 'zod';

const SEATS = ['Red', 'Blue', 'Green', 'Gold', 'Pink', 'Grey'];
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

/** The first seat with dice, from this one on, going round the table forwards or backwards. */
function withDice(dice, seat, step = 1) {
  const at = (seat + dice.length) % dice.length;
  return dice[at].length > 0 ? at : withDice(dice, at + step, step);
}

function challenge(state, challenger, chance) {
  const { dice, bid, out = [] } = state;
  const found = dice.flat().filter((face) => face === bid.face).length;
  const loser = found >= bid.count ? challenger : withDice(dice, challenger - 1, -1);
  const next = {
    ...state,
    dice: dice.map((cup, seat) => roll(seat === loser ? cup.length - 1 : cup.length, chance)),
    turn: loser,
    bid: null,
    showdown: { dice, bid, found, loser },
  };
  // `out` has those who have dropped out while others play on, in order.
  const dropsOut = dice[loser].length === 1 && dice.length - out.length > 2;
  return dropsOut ? { ...next, out: [...out, loser] } : next;
}

const drawBid = ({ count, face }) => `${count} showing ${face}`;
const drawCup = (cup) =>
  cup
    .map((face) => face ?? '?')
    .toSorted()
    .join(' ') || 'no dice';

const nameOf = (seat, viewer) => (seat === viewer ? `${SEATS[seat]} (you)` : SEATS[seat]);

export default defineGame({
  id: 'liars-dice',
  name: "Liar's dice",
  share: true,
  seats: { min: 2, max: 6 },
  seatNames: SEATS,
  rules: [
    'Everyone rolls their dice in secret. In turn, bid on how many of all the dice show some face: a larger count than the last bid, or the same count of a higher face. No face is wild.',
    'Or challenge the last bid, and all dice are shown. If there are at least as many as were bid, you lose a die. If not, the bidder does. The loser opens the next round, and the last with any dice wins.',
  ],
  options: z.strictObject({ dice: z.int().min(1).max(6).default(3) }),

  setUp: (options, chance, seats) => ({
    dice: Array.from({ length: seats }, () => roll(options.dice, chance)),
    turn: 0,
    bid: null,
    showdown: null,
  }),

  toMove: ({ dice, turn }) => [withDice(dice, turn)],

  legalMoves({ dice, bid }) {
    const bids = bidsAbove(bid, dice.flat().length);
    return bid ? [{ type: 'challenge' }, ...bids] : bids;
  },

  play(state, seat, move, chance) {
    if (move.type === 'challenge') return challenge(state, seat, chance);
    const turn = withDice(state.dice, seat + 1);
    return { ...state, turn, bid: { count: move.count, face: move.face } };
  },

  result({ dice, out = [] }) {
    if (dice.filter((cup) => cup.length > 0).length > 1) return null;
    if (out.length === 0) return { winner: dice.findIndex((cup) => cup.length > 0) };
    const rankOf = (cup, seat) => {
      if (out.includes(seat)) return dice.length - out.indexOf(seat);
      return cup.length > 0 ? 1 : 2;
    };
    return { ranks: dice.map(rankOf) };
  },

  // A die that the viewer may not see is null. Those of the last showdown were seen by all.
  view: ({ dice, turn, bid, showdown, out = [] }, viewer) => ({
    viewer,
    dice: dice.map((cup, seat) => (seat === viewer ? cup : cup.map(() => null))),
    turn,
    bid,
    showdown,
    out,
  }),

  // Bids and challenges are made aloud.
  showMove: (move) => move,

  imagine: ({ dice, turn, bid, showdown, out }, seat, chance) => ({
    dice: dice.map((cup) => cup.map((face) => face ?? chance.pick(FACES))),
    turn,
    bid,
    showdown,
    out,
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

  describeMove: (move) => (move.type === 'bid' ? `bid ${drawBid(move)}` : 'challenge'),
});
