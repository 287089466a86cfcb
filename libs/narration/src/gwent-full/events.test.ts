import { gwentFullNarrator } from './index.js';

const cast = { you: 0, seats: ['Ana', 'Kim'].map((name) => ({ type: 'player', name })) };
const tell = (type, data) => gwentFullNarrator.tell({ type, data }, cast);
const unit = (name, row, strength, ...effects) => ({ type: 'unit', name, row, strength, effects });
const at = (zone, seat, row?) => ({ zone, seat, row });
const ox = unit('Ox', 'melee', 4);
const fog = { type: 'weather', name: 'Mist', effects: ['impenetrable-fog'] };
const horn = { type: 'special', name: 'Bugle', effects: ['horn'] };

it.each([
  [0, ox, at('row', 0, 'melee'), 'You play Ox (melee 4).'],
  [
    1,
    unit('Fox', 'agile', 3),
    at('row', 1, 'ranged'),
    'Kim plays Fox (agile 3) into their ranged row.',
  ],
  [
    1,
    unit('Mole', 'siege', 1, 'spy'),
    at('row', 0, 'siege'),
    'Kim plays Mole (siege 1, Spy) into your siege row.',
  ],
  [
    0,
    horn,
    at('slot', 0, 'melee'),
    'You play Bugle (special, Horn) into the slot of your melee row.',
  ],
])('says where a played card went, unless the card says so: %#', (seat, card, to, sentence) => {
  expect(tell('CardPlayed', { seat, card, to })).toBe(sentence);
});

it.each([
  [
    'scorch',
    at('row', 1, 'melee'),
    at('discard', 1),
    "Scorch destroys Ox (melee 4) in Kim's melee row.",
  ],
  [
    'medic',
    at('discard', 0),
    at('row', 0, 'melee'),
    'Medic revives Ox (melee 4) in your melee row.',
  ],
  [
    'muster',
    at('deck', 0),
    at('row', 0, 'melee'),
    'Muster calls Ox (melee 4) from your deck to your melee row.',
  ],
  [
    'plunder',
    at('discard', 1),
    at('hand', 0),
    "Plunder moves Ox (melee 4) from Kim's discard pile to your hand.",
  ],
  ['scorch', at('nowhere', 0), at('discard', 0), 'Ox goes to your discard pile.'],
  ['trade', at('hand', 0), at('discard', 0), 'Trade discards Ox (melee 4) from your hand.'],
  [
    'avenger',
    at('nowhere', 0),
    at('row', 0, 'melee'),
    'Avenger brings Ox (melee 4) to your melee row.',
  ],
  [
    'new-effect',
    at('hand', 0),
    at('deck', 0),
    'New effect moves Ox (melee 4) from your hand to your deck.',
  ],
])('names %s as the cause of a move', (cause, from, to, sentence) => {
  expect(tell('CardMoved', { card: ox, from, to, cause })).toBe(sentence);
});

it.each([
  [
    'CardsDrawn',
    { count: 1, cause: 'spy' },
    { cards: [ox] },
    'Kim draws 1 card by Spy.',
    'Kim draws 1 card by Spy: Ox.',
  ],
  [
    'CardRedrawn',
    {},
    { card: fog, drawn: ox },
    'Kim redraws a card.',
    'Kim swaps Mist for Ox (melee 4).',
  ],
  [
    'HandPeeked',
    { count: 1 },
    { cards: [ox] },
    'Kim sees 1 card of your hand.',
    'Kim sees 1 card of your hand: Ox.',
  ],
  [
    'CardMoved',
    { from: at('deck', 1), to: at('hand', 1), cause: 'trade' },
    { card: ox },
    "Trade moves a card from Kim's deck to Kim's hand.",
    "Trade moves Ox (melee 4) from Kim's deck to Kim's hand.",
  ],
])('tells %s with its secret and without', (type, open, secret, redacted, whole) => {
  expect(tell(type, { seat: 1, ...open })).toBe(redacted);
  expect(tell(type, { seat: 1, ...open, ...secret })).toBe(whole);
});

it.each([
  ['StarterChosen', { seat: 1, starter: 0 }, 'Kim uses Initiative to go second.'],
  [
    'CardsDrawn',
    { seat: 0, count: 0, cause: 'spoils' },
    'You draw nothing by Spoils: the deck is empty.',
  ],
  [
    'LeaderUsed',
    { seat: 0, leader: { name: 'Ida', ability: 'horn', row: 'siege' } },
    'You use the leader Ida (Horn, siege row).',
  ],
  [
    'ChoiceAsked',
    { seat: 1, reason: 'medic', from: at('discard', 1) },
    'Medic: Kim must choose a unit from their discard pile to play.',
  ],
  ['WeatherSet', { seat: 0, card: fog }, 'Mist weakens the ranged rows of both sides.'],
  [
    'RoundEnded',
    { round: 1, totals: [5, 5], winner: 1 },
    'Kim wins round 1, tied at 5, by the perk Wins ties.',
  ],
  ['RoundEnded', { round: 1, totals: [5, 5], winner: null }, 'Round 1 is tied, 5 to 5.'],
  ['DeckShuffled', { seat: 0 }, null],
])('tells %s', (type, data, sentence) => {
  expect(tell(type, data)).toBe(sentence);
});

it("keeps a card's name from moving the cursor", () => {
  expect(tell('UnitHeld', { seat: 0, card: unit('\u001B[2J', 'melee', 1) })).toContain('\uFFFD[2J');
});

it('gives the terms that differ from the usual, and no deck before the start', () => {
  const terms = (options) =>
    gwentFullNarrator.terms({ shuffle: true, redraws: 2, ...options }, {}, cast);
  expect(terms({})).toEqual(['each brings a ranked deck']);
  expect(terms({ anyDeck: true, redraws: 0, starter: 1 })).toEqual([
    'each brings any deck, even of made-up cards',
    'Kim plays first',
    'no redraws',
  ]);
});
