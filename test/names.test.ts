import { anonymous, emptyDatabase, hosted, signUp } from './support/index.js';

let server, player;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  player = await signUp(server);
});

const signUpAndRename = async (name) => [
  await anonymous(server).post('/v1/players', { name }),
  await player.send('PATCH', '/v1/me', { name }),
];

it.each([
  ...[' ', '\u200b', '\u200d\u2060', '\u00ad', '\u202e', '\u0007', '\u180e', '\u{e0041}'],
  ...['\u3164', '\uffa0', '\u115f\u1160', '\u2800', '\u{1d159}', '\u0301', ' \ufe0f\u034f'],
])('refuses %j, in which nothing shows', async (name) => {
  const refused = { status: 422, body: { detail: '/name must not be blank or invisible.' } };
  expect(await signUpAndRename(name)).toMatchObject([refused, refused]);
});

it.each([
  'Zoe\u0308',
  '👩‍👩‍👧',
  '🇳🇴',
  '1️⃣',
  'می\u200cخواهم',
  'किरण',
  '한',
  '⠅⠊⠍',
  '.',
  'Computer (expert)',
])('keeps %j as it was sent', async (name) => {
  expect((await signUpAndRename(name)).map(({ body }) => body.name)).toEqual([name, name]);
});
