// Partnership dominoes: two teams of two, who sit across from each other.
import { defineGame } from 'gemfall/game';

const SEATS = ['South', 'West', 'North', 'East'];
const PIPS = [0, 1, 2, 3, 4, 5, 6];
const TILES = PIPS.flatMap((low) => PIPS.slice(low).map((high) => `${low}-${high}`));

const halvesOf = (tile) => tile.split('-').map(Number);
const pipsIn = (tiles) => tiles.flatMap(halvesOf).reduce((sum, pips) => sum + pips, 0);

export default defineGame({
  id: 'dominoes',
  name: 'Partnership dominoes',
  share: true,
  seats: 4,
  seatNames: SEATS,
  rules: [
    'You play with the seat across from you. Everyone has seven tiles, and South lays any of them. In turn, add a tile that matches one end of the line, or knock if you have none.',
    'The team of the first to lay their last tile wins. If all four knock, the team with fewer pips wins. The winners score the pips that the other team still holds.',
  ],
  teams: () => [0, 1, 0, 1],

  setUp(_, chance) {
    const tiles = chance.shuffle(TILES);
    const hands = SEATS.map(() => tiles.splice(0, 7).sort());
    return { hands, laid: [], ends: null, turn: 0, knocks: 0 };
  },

  toMove: ({ turn }) => [turn],

  legalMoves({ hands, ends }, seat) {
    const moves = hands[seat].flatMap((tile) => {
      if (!ends) return { type: 'lay', tile };
      const fitting = [...new Set(ends)].filter((end) => halvesOf(tile).includes(end));
      return fitting.map((on) => ({ type: 'lay', tile, on }));
    });
    return moves.length > 0 ? moves : [{ type: 'knock' }];
  },

  play(state, seat, { type, tile, on }) {
    const turn = (seat + 1) % 4;
    if (type === 'knock') return { ...state, turn, knocks: state.knocks + 1 };
    const ends = state.ends?.with(state.ends.indexOf(on), pipsIn([tile]) - on) ?? halvesOf(tile);
    const rest = state.hands[seat].filter((held) => held !== tile);
    return {
      hands: state.hands.with(seat, rest),
      laid: [...state.laid, tile],
      ends,
      turn,
      knocks: 0,
    };
  },

  // A winner stands for their whole team.
  result({ hands, knocks }) {
    const out = hands.findIndex((hand) => hand.length === 0);
    if (out === -1 && knocks < 4) return null;
    const pips = [0, 1].map((team) => pipsIn([...hands[team], ...hands[team + 2]]));
    if (out === -1 && pips[0] === pips[1]) return { winner: null, text: 'Blocked' };
    const winner = out === -1 ? Number(pips[1] < pips[0]) : out % 2;
    const scores = SEATS.map((_, seat) => (seat % 2 === winner ? pips[1 - winner] : 0));
    return { winner, scores, text: out === -1 ? 'Blocked' : `${SEATS[out]} went out` };
  },

  view: ({ hands, laid, ends, turn, knocks }, seat) => ({
    hand: seat === null ? null : hands[seat],
    held: hands.map((hand) => hand.length),
    laid,
    ends,
    turn,
    knocks,
  }),

  showMove: (move) => move,

  imagine({ hand, held, laid, ends, turn, knocks }, seat, chance) {
    const unseen = chance.shuffle(TILES.filter((tile) => ![...hand, ...laid].includes(tile)));
    const hands = held.map((count, other) => (other === seat ? hand : unseen.splice(0, count)));
    return { hands, laid, ends, turn, knocks };
  },

  draw: ({ hand, held, ends }) =>
    [
      SEATS.map((name, seat) => `${name} ${held[seat]}`).join('  '),
      `Ends: ${ends?.join(' and ') ?? 'none yet'}`,
      ...(hand ? [`Your tiles: ${hand.join(' ')}`] : []),
    ].join('\n'),

  describeMove: ({ type, tile, on }) =>
    type === 'knock' ? 'knock' : `${tile}${on === undefined ? '' : ` on ${on}`}`,
});
