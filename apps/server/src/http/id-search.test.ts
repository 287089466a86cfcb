import { idsMeantBy } from './id-search.js';

const ID = '1a2b3c4d-5e6f-4a7b-8c9d-0e1f2a3b4c5d';

it.each([
  ID,
  `  ${ID.toUpperCase()}\n`,
  ID.replaceAll('-', ''),
  `https://club.example/gemfall/#/player/${ID}`,
  `https://club.example/#/replay/${ID}?step=12&seat=1`,
  `"${ID}",`,
])('takes %j for one id', (text) => {
  expect(idsMeantBy(text)).toEqual({ gte: ID, lte: ID });
});

it.each(['1a2b3c', '#1A2B3C', ' #1a2b3c ', 'Sam #1a2b3c', 'Sam #ffffff #1a2b3c'])(
  'takes %j for the ids that start with that tag',
  (text) => {
    expect(idsMeantBy(text)).toEqual({
      gte: '1a2b3c00-0000-0000-0000-000000000000',
      lte: '1a2b3cff-ffff-ffff-ffff-ffffffffffff',
    });
  },
);

it.each(['', 'Sam', 'Ada', '#1a2b3', 'Guest 123456', '------'])('takes %j for no id', (text) => {
  expect(idsMeantBy(text)).toBeNull();
});
