import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { verify } from 'gemfall/verify';
import { deckOf, unit } from './support/gwent.js';
import { anonymous, Caller, emptyDatabase, serve, signUp, verdict } from './support/index.js';

let server, player;
beforeAll(async () => {
  server = await serve(await emptyDatabase());
  player = await signUp(server);
});

it.each([
  [{ game: undefined }, '/game'],
  [{ game: 'chess' }, '/game'],
  [{ game: null }, '/game'],
  [{ colour: 'red' }, '/colour'],
  [{ colour: null }, '/colour'],
  [{ options: { colour: null } }, '/options/colour'],
  [{ options: { decks: ['standard', null] } }, '/options/decks/1'],
  [{ options: { decks: ['standard'] } }, '/options/decks'],
  [{ opponent: { type: null } }, '/opponent/type'],
  [{ constructor: 1 }, '/constructor'],
  [{ turnSeconds: 0 }, '/turnSeconds'],
  [{ turnSeconds: '60' }, '/turnSeconds'],
  [{ label: 'a\0b' }, '/label'],
  [{ label: 'a\ud800' }, '/label'],
  [{ label: 'x'.repeat(201) }, '/label'],
  [{ opponent: { type: 'computer', level: 'toString' } }, '/opponent/level'],
  [{ opponent: { type: 'player', id: '00000000-0000-4000-8000-000000000000' } }, '/opponent/id'],
  [{ opponent: { type: 'open' }, seed: 'a' }, '/seed'],
  [{ options: { starter: 2 } }, '/options/starter'],
  [{ options: { decks: ['standard', 'gold'] } }, '/options/decks/1'],
  [{ options: { decks: ['standard', deckOf(unit('A', 'air', 1))] } }, '/options/decks/1/0/row'],
])('points at the fault in case %#', async (fields, pointer) => {
  const answer = await player.post('/v1/matches', { game: 'gwent', ...fields });
  expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(answer.body).toMatchObject({
    status: 422,
    code: 'invalid-request',
    errors: [{ pointer }],
  });
});

describe('a size', () => {
  const zeros = (length) => Array(length).fill(0);
  const fields = (length) => Object.fromEntries(zeros(length).map((_, n) => [`k${n}`, 0]));
  const decks = (deck) => ({ game: 'gwent', options: { decks: [deck, 'standard'] } });
  const effects = (length) => decks(deckOf({ ...unit('A', 'melee', 1), effects: zeros(length) }));
  const TOO_MANY = 'takes the request past 1000 values';

  // Every item is wrong too, so a lone fault shows that none was looked at.
  it.each([
    ['matches', '/options/decks/0', TOO_MANY, decks(zeros(30_000))],
    ['matches', '/options/decks/0', 'must have at most 25 items', decks(zeros(26))],
    ['matches', '/options/decks/0/0/effects', 'must have at most 6 items', effects(500)],
    ['matches', '/options/decks/0/1', TOO_MANY, decks([zeros(600), zeros(600)])],
    ['matches', '/seats', TOO_MANY, { game: 'gwent', seats: zeros(30_000) }],
    ['matches', '/seats', 'must be a list of 1 to 8 objects', { game: 'gwent', seats: zeros(500) }],
    ['matches', '', 'must have at most 100 fields', fields(5000)],
    ['matches', '/options', 'must have at most 100 fields', { options: fields(101) }],
    ['matches/ID/moves', '/cardId', TOO_MANY, { type: 'play', cardId: zeros(30_000) }],
    ['webhooks', '/eventTypes', TOO_MANY, { eventTypes: zeros(30_000) }],
    ['matches?' + 'wait=1&'.repeat(1001), '/wait', TOO_MANY, { game: 'gwent' }],
  ])('is checked before the items, in case %#', async (path, pointer, detail, body) => {
    const { id } = await player.create();
    const keyed = { 'idempotency-key': randomUUID() };
    const answer = await player.post(`/v1/${path.replace('ID', id)}`, body, keyed);
    expect(answer.body.errors).toEqual([{ pointer, detail }]);
  });

  it('may pass 64 KiB only in decks, and only on a route that takes them', async () => {
    const [large, id] = [{ name: 'x'.repeat(70_000) }, randomUUID()];
    const cases = [
      ['matches', { game: 'gwent-full', deck: large }, 422],
      ['matches', { game: 'gwent-full', deck: 'highmark', label: large.name }, 413],
      [`matches/${id}/join`, { deck: large }, 404],
      [`tournaments/${id}/join`, { deck: large }, 404],
      ['seeks', { game: 'gwent-full', deck: large }, 422],
      [`matches/${id}/join`, large.name, 413],
      ['players', { deck: large }, 413],
    ];
    for (const [path, body, status] of cases)
      expect([path, (await player.post(`/v1/${path}`, body)).status]).toEqual([path, status]);
  });

  it('bounds each command that is read from an export', async () => {
    const { id } = await player.act(await player.create(), 'resign');
    const file = await player.ok('GET', `/v1/matches/${id}/export`);
    file.events.find(({ type }) => type === 'PlayerResigned').data.seat = zeros(30_000);
    expect(verify(file)).toMatchObject({
      status: 'broken',
      reason: 'It holds more than any request could have sent.',
    });
  });

  it('lets the fullest set-up through, and its match verifies', async () => {
    const deck = zeros(25).map((_, n) => ({
      ...unit(`${n}`.padEnd(100, 'ë'), 'melee', 99, 'morale-boost', 'tight-bond'),
      count: 1,
    }));
    const options = { decks: [deck, deck], abilities: 'ongoing', shuffle: true, starter: null };
    const { id } = await player.act(await player.create({ options }), 'resign');
    expect(verify(await player.ok('GET', `/v1/matches/${id}/export`)).status).toBe('holds');
  });
});

it.each(
  [
    ['broken JSON', '400 malformed-request', '{"name":'],
    ['bytes that are not UTF-8', '400 malformed-request', Buffer.from('{"name":"\xff"}', 'latin1')],
    ['a large body', '413 too-large', { name: 'x'.repeat(65_536) }],
    [
      'a form',
      '415 unsupported-media-type',
      'name=A',
      { 'content-type': 'application/x-www-form-urlencoded' },
    ],
    ['deep nesting', '422 invalid-request', '['.repeat(30_000) + ']'.repeat(30_000)],
    ['a blank name', '422 invalid-request', { name: ' ' }],
    ['41 characters', '422 invalid-request', { name: 'x'.repeat(41) }],
    ['40 characters outside the basic plane', '201', { name: '💎'.repeat(40) }],
    ['a byte-order mark', '201', '\ufeff{"name":"A"}'],
  ].map(([name, expected, body, headers]) => ({ name, expected, body, headers })),
)('answers $name with $expected', async ({ expected, body, headers }) => {
  expect(verdict(await anonymous(server).post('/v1/players', body, headers))).toBe(expected);
});

it.each([
  ['/v1/nothing', '404 not-found'],
  ['/v1/matches/17', '404 not-found'],
  ['/v1/matches/%E0', '400 malformed-request'],
  ['/v1/matches?limit=0', '422 invalid-request'],
  ['/v1/matches?limit=1&limit=2', '422 invalid-request'],
  ['/v1/matches?cursor=x', '422 invalid-request'],
  ['/v1/matches?label=%00', '422 invalid-request'],
  ['/v1/matches?colour=red', '422 invalid-request'],
  ['/v1/me?colour=red', '422 invalid-request'],
])('answers GET %s with %s', async (path, expected) => {
  expect(verdict(await player.get(path))).toBe(expected);
});

it('refuses a query that a command would ignore, and headers that are too large', async () => {
  const { id } = await player.create();
  expect(verdict(await player.post(`/v1/matches/${id}/resign?ifVersion=1`))).toBe(
    '422 invalid-request',
  );
  expect(verdict(await player.get('/v1/me', { padding: 'x'.repeat(17_000) }))).toBe(
    '400 malformed-request',
  );
});

it('tells a missing or unknown token how to authenticate', async () => {
  for (const caller of [anonymous(server), new Caller(server, { token: randomUUID() })]) {
    const answer = await caller.get('/v1/me');
    expect([verdict(answer), answer.headers.get('www-authenticate')]).toEqual([
      '401 unauthenticated',
      'Bearer',
    ]);
  }
});

it('never answers arbitrary JSON with a 500', async () => {
  const { id } = await player.create();
  const fields = [
    'opponent',
    'seats',
    'options',
    'label',
    'seed',
    'type',
    'cardId',
    'round',
    'decks',
    'id',
  ];
  const json = fc.jsonValue({ stringUnit: 'binary', maxDepth: 2 });
  const object = (values) => fc.dictionary(fc.constantFrom(...fields), values, { maxKeys: 2 });
  await fc.assert(
    fc.asyncProperty(object(fc.oneof(json, object(json))), async (body) => {
      expect((await player.post('/v1/matches', { game: 'gwent', ...body })).status).toBeLessThan(
        500,
      );
      expect(
        (await player.post(`/v1/matches/${id}/moves`, { type: 'play', ...body })).status,
      ).toBeLessThan(500);
    }),
    { seed: 1, numRuns: 150 },
  );
});
