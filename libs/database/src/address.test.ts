import { parse } from 'pg-connection-string';
import { readAddress, urlOf } from './address.js';

it.each([
  'se#cret',
  'se/cret',
  'se?cret',
  '12#cret',
  '12/cret',
  '12?cret=1',
  '/cret',
  's@e/cret',
  's@e?cret',
  'se%ffcret',
])('refuses the unescaped password %s, says how to write it, and does not repeat it', (text) => {
  for (const rest of ['127.0.0.1', '127.0.0.1:5432/games?sslmode=require'])
    expect(() => readAddress(`postgres://ann:${text}@${rest}`)).toThrow(/^(?!.*cret).*%23/);
});

it('refuses a password parameter that a # would cut short', () => {
  expect(() => readAddress('postgres://127.0.0.1/games?password=se#cret')).toThrow('%23');
});

it.each([
  ['ann:a%23%2F%3F%40%25b@db/games', { user: 'ann', password: 'a#/?@%b', host: 'db' }],
  ['ann:a@b:c@db:6432/games', { password: 'a@b:c', host: 'db', port: '6432' }],
  ['ann:50%off +x@db/games', { password: '50%off +x', database: 'games' }],
  ['db:5432/games?user=ann@club&password=a@b', { user: 'ann@club', password: 'a@b' }],
  ['ann:a@db:5432/games@club', { database: 'games@club' }],
  ['ann@[::1]/my%20games', { host: '::1', database: 'my games' }],
  ['ann@/games?host=/run/postgresql', { host: '/run/postgresql', user: 'ann' }],
  ['%2Frun%2Fpostgresql/games', { host: '/run/postgresql', database: 'games' }],
  ['db?options=-c%20search_path%3Da', { options: '-c search_path=a', database: null }],
])('hands postgres://%s on to pg as it was meant', (rest, expected) => {
  expect(parse(urlOf(readAddress(`postgres://${rest}`)))).toMatchObject(expected);
});
