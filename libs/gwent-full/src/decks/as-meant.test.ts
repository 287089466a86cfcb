import { CARDS, FACTIONS, LEADERS } from '../catalogue/catalogue.js';
import { deckAsMeant } from './as-meant.js';
import { checkDeck } from './decks.js';

const unit = (name, more) => ({ name, type: 'unit', row: 'melee', strength: 1, ...more });
const meant = (...cards) => deckAsMeant({ cards }).cards;

it('reads every printed name as its id, however it is typed', () => {
  const typed = (name) => ` ${name.toUpperCase().replaceAll(' ', '\u00A0 ').replace("'", '’')}`;
  for (const { id, name } of CARDS) {
    const entries = [{ card: typed(name) }, { name: typed(name), count: 2 }, name];
    expect(meant(...entries)).toEqual([{ card: id }, { card: id, count: 2 }, { card: id }]);
  }
  for (const { id, name } of FACTIONS)
    expect(deckAsMeant({ faction: typed(name) })).toEqual({ faction: id });
  for (const { id, name } of LEADERS)
    expect(deckAsMeant({ leader: typed(name) })).toEqual({ leader: id });
});

it("reads a card of one's own in any case, and leaves it one's own", () => {
  const written = unit('Dame Oriel', { type: 'Unit', row: 'MELEE', effects: ['Tight Bond'] });
  expect(meant(written)).toEqual([unit('Dame Oriel', { effects: ['tight-bond'] })]);
});

it.each(['zoë’s guard', "Zoë's\u00A0 Guard ", "Zoe\u0308'sGuard", "Zoë's \u200Bguard"])(
  "spells %j as Zoë's Guard wherever a bond or a muster looks",
  (near) => {
    const all = (name) => unit(name, { group: name, musters: name, becomes: unit(name) });
    expect(meant(unit("Zoë's Guard"), all(near))[1]).toEqual(all("Zoë's Guard"));
  },
);

it('keeps names apart that differ in a letter, an accent or a sign', () => {
  const cards = ['Zoë', 'Zoe', 'Zoes', 'Ox 1', 'Ox -1', 'Ox +1'].map((name) => unit(name));
  expect(meant(...cards)).toEqual(cards);
});

it("spells a name as the deck's catalogue cards do", () => {
  const own = [unit('grey wolf'), unit('Aunt', { musters: 'fen-sisters' })];
  expect(meant(...own, { card: 'wolf-caller' }, { card: 'sister-reed' }).slice(0, 2)).toEqual([
    unit('Grey Wolf'),
    unit('Aunt', { musters: 'Fen Sisters' }),
  ]);
});

it('leaves a misspelt name for the check, which skips a card with no copies', () => {
  const cards = [
    { card: 'mudling', count: 0 },
    { name: "Alchemist's Canon" },
    unit('Ox', { count: 22 }),
  ];
  const { problems } = checkDeck(
    deckAsMeant({ faction: 'Highmark', leader: 'Abbot Lucan', cards }),
  );
  expect(problems.filter(({ prevents }) => prevents === 'play')).toMatchObject([
    { pointer: '/cards/1/name', detail: expect.stringContaining('"alchemists-cannon"') },
  ]);
});
