import { deckToCsv, GemfallClient } from '#client';
import { largest } from './support/decks.js';
import { anonymous, emptyDatabase, hosted, operator, signUp, verdict } from './support/index.js';

const BANNER = { faction: 'highmark', leader: 'abbot-lucan' };

let server, client;
beforeAll(async () => {
  server = await hosted(await emptyDatabase());
  client = new GemfallClient({ server: server.url });
});

const postCsv = (body, type = 'text/csv') =>
  anonymous(server).post('/v1/decks/check', body, { 'content-type': type });

it('lists the catalogue, whose ready decks are ranked and come back whole from CSV', async () => {
  const game = (await client.games()).find(({ id }) => id === 'gwent-full');
  expect(game.decks).toHaveLength(5);
  expect(game.effects).toContainEqual(
    expect.objectContaining({ id: 'biting-frost', rows: ['melee'] }),
  );
  for (const { faction, leader, cards } of game.decks) {
    const deck = { faction, leader, cards };
    const clean = { playable: true, ranked: true, problems: [] };
    expect(await client.decks.check(deck)).toEqual(clean);
    expect(await client.decks.checkCsv(deckToCsv(deck))).toEqual({ ...clean, deck });
  }
});

it('gives every problem at once, with those that prevent play first', async () => {
  const cards = [
    { card: 'no-such-card' },
    { name: 'Ox', type: 'unit', row: 'moat', strength: -1 },
    { card: 'mudling', count: 5 },
  ];
  const { problems } = await client.decks.check({ ...BANNER, leader: 'nobody', cards });
  expect(problems.map(({ prevents, pointer }) => `${prevents} ${pointer}`)).toEqual([
    ...['play /leader', 'play /cards/0/card', 'play /cards/1/row', 'play /cards/1/strength'],
    ...['play /cards', 'ranking /cards/1', 'ranking /cards/2/card', 'ranking /cards/2/count'],
  ]);
});

it('names the id that a slip was meant for', async () => {
  const csv = 'Card,Name,Qty\nmudlng,,2\n,The Drownd Knight,1\nnothing-like-it,,1\n';
  const { problems } = await client.decks.checkCsv(csv, { ...BANNER, leader: 'abot-lucan' });
  expect(problems.slice(0, 4).map(({ detail }) => /"(.*)"/.exec(detail)?.[1])).toEqual([
    'abbot-lucan',
    'mudling',
    'the-drowned-knight',
    undefined,
  ]);
});

it('reads printed names as the same deck, in CSV, in JSON and when it is saved', async () => {
  const game = (await client.games()).find(({ id }) => id === 'gwent-full');
  const { faction, leader, cards } = game.decks[1];
  const nameIn = (list, id) => list.find((listed) => listed.id === id).name;
  const printed = {
    faction: nameIn(game.factions, faction),
    leader: nameIn(game.leaders, leader),
    cards: cards.map(({ card, count }) => ({ name: nameIn(game.cards, card), count })),
  };
  const ranked = { playable: true, ranked: true, problems: [], deck: { faction, leader, cards } };
  const list = printed.cards.map(({ name, count }) => `${count} ${name}`).join('\n');
  expect(await client.decks.checkCsv(list, { leader: printed.leader })).toEqual(ranked);
  expect(await client.decks.check(printed)).toEqual(ranked);
  const owner = await signUp(server);
  expect(await owner.ok('POST', '/v1/decks', { name: 'Mine', deck: printed })).toMatchObject(
    ranked,
  );
});

it("gives the query's faction a leader of its own", async () => {
  const csv = deckToCsv({ ...BANNER, cards: [] });
  const { deck } = await client.decks.checkCsv(csv, { faction: 'saltborn' });
  expect(deck).toEqual({ faction: 'saltborn', leader: 'sigrun-stormkeel', cards: [] });
});

it.each([
  ['gwent', (cards) => ({ options: { decks: [cards, 'standard'] } })],
  ['gwent-full', (cards) => ({ deck: { ...BANNER, cards } })],
])('plays names that differ in case or spacing as one name, in %s', async (game, bring) => {
  const twin = { type: 'unit', row: 'melee', strength: 4, effects: ['tight-bond'] };
  const cards = [
    { name: 'Twin Guard', ...twin, count: 12 },
    { name: 'twin\u00A0 guard', ...twin, count: 13 },
  ];
  const { options } = await (await signUp(server)).create({ game, ...bring(cards) });
  const [deck] = options.decks;
  expect((deck.cards ?? deck).map(({ name }) => name)).toEqual(['Twin Guard', 'Twin Guard']);
});

it('checks a deck as it was exported, with its name', async () => {
  const exported = { name: 'Mine', deck: 'highmark' };
  expect((await anonymous(server).post('/v1/decks/check', exported)).body.ranked).toBe(true);
});

it("gives a CSV problem its line, and prefers the query's leader to the file's", async () => {
  const csv = 'My deck\n\ncard;count;leader\ndame-oriel;22;nobody\n\nwildfire;two\n';
  const { problems, deck } = await client.decks.checkCsv(csv, BANNER);
  expect(deck).toMatchObject(BANNER);
  expect(problems.filter(({ prevents }) => prevents === 'play')).toMatchObject([
    { pointer: '/cards/1/count', line: 6 },
  ]);
});

it('reads the charset that is marked or declared, and guesses none', async () => {
  const csv = 'name,type\nZoë,unit\n';
  const cards = [{ name: 'Zoë', type: 'unit' }];
  const latin = Buffer.from(csv, 'latin1');
  expect((await postCsv(Buffer.from(`\uFEFF${csv}`, 'utf16le'))).body.deck).toEqual({ cards });
  expect((await postCsv(latin, 'text/csv; charset=windows-1252')).body.deck).toEqual({ cards });
  expect((await postCsv(latin)).body.detail).toContain('Save it as "CSV UTF-8"');
  expect(verdict(await postCsv('colour\nred\n'))).toBe('422 invalid-request');
});

it('takes the largest decks, with the longest names, wherever a deck is sent', async () => {
  const deck = largest(BANNER);
  const long = (text) => text + '𠮷'.repeat(100 - text.length);
  for (const card of deck.cards) {
    for (const field of ['name', 'group', 'musters']) card[field] = long(card[field]);
    card.effects.push('catalyst', 'berserker');
    card.becomes = {
      ...card.becomes,
      name: long('Shade'),
      effects: card.effects.slice(0, 4).concat('catalyst'),
    };
  }
  expect(await client.decks.check(deck)).toMatchObject({ playable: true });
  expect((await client.decks.checkCsv(deckToCsv(deck))).deck).toEqual(deck);
  const [host, guest] = [await signUp(server), await signUp(server)];
  expect((await host.ok('POST', '/v1/decks', { name: 'Largest', deck })).deck).toEqual(deck);
  const seats = [host, guest].map(({ id }) => ({ type: 'player', id, deck }));
  expect((await operator(server).create({ game: 'gwent-full', seats })).status).toBe('playing');
  expect(verdict(await postCsv('x'.repeat(256 * 1024 + 1)))).toBe('413 too-large');
});
