import { castOf, does, nameOf, seatCalled, seatsFrom, theyDo } from './cast.js';

const against = (name) => ({
  you: 1,
  seats: [
    { type: 'player', name },
    { type: 'computer', level: 'expert' },
  ],
});

it.each([
  ...['Computer (expert)', 'computer', 'C0MPUTER expert', 'Cornputer', 'Соmрutеr (ехреrt)'],
  ...[
    'Ｃｏｍｐｕｔｅｒ（ｅｘｐｅｒｔ）',
    '𝐂𝐨𝐦𝐩𝐮𝐭𝐞𝐫',
    '\u3164Com\u200bputer',
    'The Computer [basic]',
  ],
  ...['You', ' you ', 'Υου', 'ꓬꓳꓴ', 'ᎩᎾᏌ', 'Y o u', 'You win. Kim', 'Kim (you)'],
  ...['Open seat', 'Оρеո\u00a0ѕеаt', 'Open\u2800seat'],
])('marks a person named %j as a player', (name) => {
  expect([nameOf(against(name), 0), nameOf(against(name), 1)]).toEqual([
    `Player “${name}”`,
    'Computer (expert)',
  ]);
});

it.each(['Kim', 'Zoë', 'Young', 'Lou', "O'Neil", 'Оля', 'Александр', '李小龙', 'محمد', '👩‍👩‍👧'])(
  'leaves %j as it is',
  (name) => expect(nameOf(against(name), 0)).toBe(name),
);

it.each(['\u200b', '\u3164', '\u2800 \u0301'])('has words for the stored name %j', (name) => {
  expect(does(against(name), 0, 'pass')).toBe('Unnamed player passes');
});

it.each(['Kim', 'Deleted player'])('tells two who are called %j apart in plain words', (name) => {
  const cast = { you: null, seats: [0, 1].map(() => ({ type: 'player', name })) };
  expect([nameOf(cast, 0), nameOf(cast, 1)]).toEqual([
    `${name} (first seat)`,
    `${name} (second seat)`,
  ]);
});

describe('a table of three', () => {
  const match = { you: 2, seats: ['Kim', 'Sam', 'Lee'].map((name) => ({ type: 'player', name })) };
  const named = castOf(match, { seatNames: ['North', 'East', 'So\u001Buth'] });

  it("calls a seat by the game's name for it, or else by its place", () => {
    expect([0, 2].map((seat) => seatCalled(named, seat))).toEqual(['North', 'So\uFFFDuth']);
    expect([0, 2].map((seat) => seatCalled(castOf(match), seat))).toEqual([
      'first seat',
      'third seat',
    ]);
    expect([nameOf(named, 0), nameOf(match, 0)]).toEqual(['Kim (North)', 'Kim']);
  });

  it('goes round from the reader, or from the first seat for a spectator', () => {
    expect(seatsFrom(match)).toEqual([2, 0, 1]);
    expect(seatsFrom({ ...match, you: null })).toEqual([0, 1, 2]);
  });

  it.each([
    [[1], 'Sam passes'],
    [[0, 1], 'Kim and Sam pass'],
    [[0, 1, 2], 'You, Kim and Sam pass'],
  ])('says what the seats %j do', (seats, words) =>
    expect(theyDo(match, seats, 'pass')).toBe(words),
  );
});
