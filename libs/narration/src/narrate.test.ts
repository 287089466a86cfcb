import { narrate } from './narrate.js';
import { plainNarrator } from './plain.js';

const cast = {
  you: 0,
  seats: [
    { type: 'player', id: 'k', name: 'Kim' },
    { type: 'player', id: 's', name: 'Sam' },
    { type: 'open' },
  ],
  seatNames: ['North', 'East', 'South'],
};
const move = { type: 'move', from: 'g1', to: 'f3' };

it.each(
  [
    ['Sam (East) joins.', 'PlayerJoined', { seat: 1, playerId: 's' }],
    ['Somebody joins.', 'PlayerJoined', { seat: 1, playerId: 'gone' }],
    ['A seat is given back (South).', 'SeatGivenBack', { seat: 2, playerId: 'gone' }],
    ['Computer (expert) takes a seat (South).', 'ComputerSeated', { seat: 2, level: 'expert' }],
    ['You offer a draw.', 'DrawOffered', { seat: 0 }],
    ['You run out of time. Sam (East) runs out of time.', 'TurnTimedOut', { seats: [0, 1] }],
    [
      'The server was out of service, so the clock gets 1 minute 2 seconds back.',
      'TimeGivenBack',
      { milliseconds: 61_500 },
    ],
    ['Sam (East) moves: Nf3.', 'MoveMade', { seat: 1, move }, 'Nf3'],
    ['Sam (East) moves: \uFFFD[2J!', 'MoveMade', { seat: 1, move }, '\u001B[2J!'],
    ['Sam (East) moves: move, from g1, to f3.', 'MoveMade', { seat: 1, move }],
    ['Sam (East) moves, unseen.', 'MoveMade', { seat: 1 }],
  ].map(([sentence, type, data, text]) => [sentence, { type, data, text }]),
)('tells: %s', (sentence, event) => expect(narrate(event, cast, plainNarrator)).toBe(sentence));

it("tells a move in a seat that has been left as the computer's", () => {
  const event = { type: 'MoveMade', data: { seat: 0, move }, text: 'Nf3' };
  expect([[], [0]].map((left) => narrate(event, { ...cast, left }, plainNarrator))).toEqual([
    'You move: Nf3.',
    'Computer (basic, North) moves: Nf3.',
  ]);
});
