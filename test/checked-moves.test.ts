// A game whose moves are too many to list, through the API.
import { verify } from '#games';
import hiddenWord from '../examples/hidden-word.js';
import { emptyDatabase, serve, signUp, until, verdict } from './support/index.js';
import { socketOf, verdictOf } from './support/socket.mjs';

let server, player, match;
beforeAll(async () => {
  const GEMFALL_GAMES = 'examples/hidden-word.js,test/support/games/last-one.mjs';
  server = await serve({ ...(await emptyDatabase()), GEMFALL_GAMES });
  player = await signUp(server);
});
beforeEach(async () => (match = await player.create({ game: 'hidden-word', seed: 'words' })));

const guess = (word, more) => ({ type: 'guess', word, ...more });
const send = (move) => player.post(`/v1/matches/${match.id}/moves`, move);

it('tells clients the schema of a move, and gives the same few examples at each read', async () => {
  const { items } = await player.ok('GET', '/v1/games');
  expect(items.find(({ id }) => id === 'hidden-word')).toMatchObject({
    listsExamples: true,
    moveSchema: { type: 'object', properties: { word: { type: 'string', maxLength: 5 } } },
  });
  expect(match.legalMoves).toHaveLength(5);
  expect((await player.read(match)).legalMoves).toEqual(match.legalMoves);
});

it('plays a move that is no example, and logs it as the schema reads it', async () => {
  expect(match.legalMoves).not.toContainEqual(guess('zebra'));
  expect((await send(guess(' Zebra '))).body.state.guesses).toMatchObject([{ word: 'zebra' }]);
  const { result } = await player.playOut(match);
  const events = await player.events(match);
  expect(events.find(({ type }) => type === 'MoveMade')).toMatchObject({
    text: 'ZEBRA',
    data: { move: guess('zebra') },
  });
  const file = await player.ok('GET', `/v1/matches/${match.id}/export`);
  expect(verify(file, { games: [hiddenWord] })).toMatchObject({ status: 'holds', result });
  expect(result.text).toMatch(/^The word was/);
});

it("refuses in the game's words, over the socket too, and logs nothing", async () => {
  const { status, body } = await send(guess('<b>ab'));
  const problem = { code: 'illegal-move', detail: '“<b>ab” is not in the word list.' };
  expect([status, body]).toMatchObject([409, problem]);
  const socket = await socketOf(player);
  const ask = (move) => socket.ask({ type: 'move', matchId: match.id, move });
  expect(await ask(guess('<b>ab'))).toMatchObject({ problem });
  expect(verdictOf(await ask(guess('four')))).toBe('422 invalid-request');
  socket.ws.close();
  expect((await player.read(match)).version).toBe(match.version);
});

it.each([
  [guess('four'), '/word', 'five letters'],
  [guess(7), '/word', 'string'],
  [{ type: 'hint' }, '/type', 'guess'],
  [guess('zebra', { refused: true }), '/refused', 'not a known field'],
  [guess(`zebra${' '.repeat(1024)}`), '', 'at most 1024 bytes'],
])('gives a 422 for case %#, which names the place', async (move, pointer, words) => {
  const answer = await send(move);
  expect(verdict(answer)).toBe('422 invalid-request');
  expect(answer.body.errors).toContainEqual({ pointer, detail: expect.stringContaining(words) });
});

it('takes a null that the schema insists on', async () => {
  match = await player.create({ game: 'last-one', opponent: { type: 'open' } });
  await (await signUp(server)).act(match, 'join');
  const [example] = (await player.read(match)).legalMoves;
  expect([example.note, verdict(await send(example))]).toEqual([null, '200']);
});

it("has a computer think again when another seat's move has taken its own away", async () => {
  const opponents = Array(7).fill({ type: 'computer' });
  match = await player.create({ game: 'last-one', opponents, seed: 'heap' });
  await until(async () => (await player.read(match)).toMove.length === 1);
  const { result } = await player.playOut(match);
  expect(result.ranks.toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(server.stdout + server.stderr).not.toContain('was refused');
});
