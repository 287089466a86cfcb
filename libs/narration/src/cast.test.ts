import { does, nameOf } from './cast.js';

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
