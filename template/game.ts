import { type Chance, defineGame } from 'gemfall/game';

const CARDS = [1, 2, 3, 4, 5];
const FAVOURITE_POINTS = 3;
const GEMS = ['ruby', 'jade', 'amber'] as const;

export type Gem = (typeof GEMS)[number];

interface Player {
  /** A secret until the match is over. */
  favourite: Gem;
  cards: number[];
  /** A secret until everyone has bid. */
  bid: number | null;
  lastBid: number | null;
  won: Gem[];
}

interface State {
  /** The gems that are for sale. */
  lot: Gem[];
  players: Player[];
}

const drawGems = (chance: Chance): Gem[] =>
  Array.from({ length: 1 + chance.int(3) }, () => chance.pick(GEMS));

const scoreOf = ({ won, favourite }: Player): number =>
  won.reduce((sum, gem) => sum + (gem === favourite ? FAVOURITE_POINTS : 1), 0);

const isOver = (players: Player[]): boolean => players.every(({ cards }) => cards.length === 0);

/** Gives the lot to the highest bid that nobody matched, and spends every bid. */
function sell({ lot, players }: State, chance: Chance): State {
  const bids = players.map(({ bid }) => bid ?? 0);
  const unmatched = bids.filter((bid) => bids.indexOf(bid) === bids.lastIndexOf(bid));
  const buyer = bids.indexOf(Math.max(...unmatched));
  const after = players.map((player, seat) => ({
    ...player,
    cards: player.cards.filter((card) => card !== player.bid),
    bid: null,
    lastBid: player.bid,
    won: seat === buyer ? [...player.won, ...lot] : player.won,
  }));
  const unsold = buyer === -1 ? lot : [];
  return { lot: isOver(after) ? unsold : [...unsold, ...drawGems(chance)], players: after };
}

// Keep the state plain JSON, return a new one from `play`, and take all luck from `chance`.
export default defineGame({
  id: 'my-game',
  name: 'My game',
  seats: { min: 2, max: 4 },
  rules: [
    'Bid for gems with your cards, all at once and in secret. Each card can be bid only once.',
    'Equal bids cancel out, and the highest that is left takes the lot. An unsold lot grows.',
    `A gem scores 1, or ${FAVOURITE_POINTS} if it is your secret favourite. The best score wins.`,
  ],
  board: './board.ts',
  // Browsers get these rules, so that they can verify and replay a match.
  share: true,

  setUp: (options, chance, seats): State => ({
    lot: drawGems(chance),
    players: Array.from({ length: seats }, () => ({
      favourite: chance.pick(GEMS),
      cards: CARDS,
      bid: null,
      lastBid: null,
      won: [],
    })),
  }),

  toMove: ({ players }) => players.flatMap(({ bid }, seat) => (bid === null ? [seat] : [])),

  legalMoves: ({ players }, seat) => players[seat].cards.map((card) => ({ type: 'bid', card })),

  play(state, seat, { card }, chance) {
    const players = state.players.with(seat, { ...state.players[seat], bid: card });
    const next = { ...state, players };
    return players.some(({ bid }) => bid === null) ? next : sell(next, chance);
  },

  result({ players }) {
    if (!isOver(players)) return null;
    const scores = players.map(scoreOf);
    const ranks = scores.map((score) => 1 + scores.filter((other) => other > score).length);
    return { ranks, scores };
  },

  // All that is sent to a seat, or with null to a spectator. What is not named here stays secret.
  view: ({ lot, players }, viewer) => ({
    faceUp: lot,
    players: players.map(({ favourite, cards, bid, lastBid, won }, seat) => ({
      favourite: seat === viewer || isOver(players) ? favourite : null,
      cards,
      hasBid: bid !== null,
      bid: seat === viewer ? bid : null,
      lastBid,
      won,
    })),
  }),

  // The computer has only a view, so it guesses the secrets before it looks ahead.
  imagine: ({ faceUp, players }, seat, chance) => ({
    lot: faceUp,
    players: players.map(({ hasBid, ...player }) => ({
      ...player,
      favourite: player.favourite ?? chance.pick(GEMS),
      bid: hasBid ? (player.bid ?? chance.pick(player.cards)) : null,
    })),
  }),

  describeMove: ({ card }) => `Bid ${card}`,
});
