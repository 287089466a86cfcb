import { computerIn, seatingOf } from './seating.js';

const gameFor = (min, max) => ({
  id: 'cards',
  seats: { min, max },
  seatNames: ['Old Maid', 'West', 'North', 'East'].slice(0, max),
  levels: [{ id: 'basic' }, { id: 'expert' }],
});
const [computer, open] = [{ type: 'computer' }, { type: 'open', listed: false }];

it.each([
  [{}, [], undefined],
  [{ open: true }, [open], undefined],
  [{ level: 'expert' }, [{ ...computer, level: 'expert' }], undefined],
  [{ seats: 3, opponent: ['open'] }, [open, computer], undefined],
  [{ seats: 3, opponent: ['computer'], open: true }, [computer, open], undefined],
  [{ seat: 'north' }, [computer, computer], 2],
  [{ seat: '1' }, [computer], 1],
  [{ seat: 'second' }, [computer], 1],
  [{ seats: 2, seat: 'Random' }, [computer], 'random'],
])('takes the fewest seats that %j needs', (flags, opponents, seat) =>
  expect(seatingOf(gameFor(1, 4), flags)).toEqual({ opponents, seat }),
);

it.each([
  [gameFor(4, 4), { seats: 3 }, 'cards has 4 seats, but these flags ask for 3.'],
  [gameFor(1, 1), { open: true }, 'cards has 1 seat, but these flags ask for 2.'],
  [gameFor(1, 4), { seats: 1, open: true }, 'leaves no room for every opponent'],
  [gameFor(2, 4), { seats: 2, seat: 'North' }, 'a number from 0 to 1, Old Maid, West or random.'],
  [gameFor(2, 4), { opponent: ['Sam'] }, '--opponent must be open, listed, computer, a level'],
])('refuses flags that do not fit the game: %#', (game, flags, message) =>
  expect(() => seatingOf(game, flags)).toThrow(message),
);

it.each([
  ['computer', {}],
  ['computer expert', { level: 'expert' }],
  ['computer old maid expert', { level: 'expert', seat: 0 }],
  ['computer third', { seat: 2 }],
  ['computer west', undefined],
  ['computer genius', undefined],
])('reads %j from a host', (line, request) => {
  const match = { seats: [open, { type: 'player' }, open] };
  expect(computerIn(line, match, gameFor(2, 4))).toEqual(request);
});
