import { GemfallClient } from '#client';
import { anonymous, emptyDatabase, hosted, signUp, verdict } from './support/index.js';

const DRAFT = { name: 'Draft', deck: { faction: 'highmark' } };

let server;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
});

const decksOf = ({ token }) => new GemfallClient({ server: server.url, token }).decks;

it('keeps a draft as it was sent, until it is finished and then deleted', async () => {
  const decks = decksOf(await signUp(server));
  const draft = await decks.save(DRAFT);
  expect(draft).toMatchObject({ ...DRAFT, playable: false, ranked: false });
  expect(draft.problems.map(({ pointer }) => pointer)).toEqual(['/cards', '/leader']);

  const finished = await decks.replace(draft.id, { name: 'Done', deck: 'saltborn' });
  expect(finished).toMatchObject({ id: draft.id, ranked: true, deck: { faction: 'saltborn' } });
  expect(await decks.read(draft.id)).toEqual(finished);
  await decks.delete(draft.id);
  expect(await decks.list()).toEqual([]);
});

it('lets only its owner see, change, delete or play a deck', async () => {
  const [owner, other] = [await signUp(server), await signUp(server)];
  const saved = await decksOf(owner).save({ name: 'Mine', deck: 'highmark' });
  const path = `/v1/decks/${saved.id}`;
  for (const [method, body] of [['GET'], ['PUT', DRAFT], ['DELETE']])
    expect(verdict(await other.send(method, path, body))).toBe('404 not-found');
  expect((await anonymous(server).get(path)).status).toBe(401);
  expect((await other.post('/v1/matches', { game: 'gwent-full', deck: saved.id })).status).toBe(
    422,
  );
  expect(await decksOf(other).list()).toEqual([]);
  expect(await decksOf(owner).list()).toEqual([saved]);
  expect(verdict(await owner.get('/v1/decks/no-uuid'))).toBe('404 not-found');
});

it('saves once for one Idempotency-Key, however the requests overlap', async () => {
  const player = await signUp(server);
  const save = (body) => player.post('/v1/decks', body, { 'idempotency-key': 'k' });
  const answers = await Promise.all([DRAFT, DRAFT, DRAFT].map(save));
  expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
  const saved = await decksOf(player).list();
  expect(answers.map(({ body }) => [body])).toEqual([saved, saved, saved]);
  expect((await save({ ...DRAFT, name: 'Other' })).body.code).toBe('idempotency-key-reused');
});

it('keeps 100 decks for a player, and says how to make room', async () => {
  const player = await signUp(server);
  const save = () => player.post('/v1/decks', DRAFT);
  for (let count = 0; count < 98; count++) await save();
  const last = await Promise.all([save(), save(), save(), save()]);
  expect(last.map(({ status }) => status).sort()).toEqual([201, 201, 422, 422]);
  expect((await save()).body.detail).toContain('Delete one first');

  const all = await decksOf(player).list();
  const first = await player.ok('GET', '/v1/decks?limit=60');
  const second = await player.ok('GET', `/v1/decks?limit=60&cursor=${first.next}`);
  expect(all).toHaveLength(100);
  expect([...first.items, ...second.items]).toEqual(all);
  await decksOf(player).delete(all[0].id);
  expect((await save()).status).toBe(201);
});

it.each([
  ['/name', { ...DRAFT, name: ' ' }],
  ['/deck', { ...DRAFT, deck: 'no-such-deck' }],
  ['/deck', { ...DRAFT, deck: [] }],
])('refuses a bad %s', async (pointer, body) => {
  const answer = await (await signUp(server)).post('/v1/decks', body);
  expect(answer).toMatchObject({ status: 422, body: { errors: [{ pointer }] } });
});
