import { filler, unit } from '../../../test/support/duel.js';
import { gwentFull } from './gwent-full.js';

const { ready, check, schemas } = gwentFull.decks;
const loadouts = Object.values(ready).map((deck) => check(deck).loadout);
const withCards = (...cards) => schemas.loadout.safeParse({ ...loadouts[0], cards }).success;
const one = (...traits) => ({ ...unit(...traits), count: 1 });

it('takes a logged deck just as the check wrote it', () => {
  expect(loadouts.map((loadout) => schemas.loadout.parse(loadout))).toEqual(loadouts);
  expect(withCards(filler(21), one('Medic', 9, ['medic']))).toBe(true);
});

it.each([
  ['a unit that scorches and revives itself', one('Phoenix', 9, ['scorch', 'medic'])],
  [
    'an avenger that becomes a medic',
    one('Phoenix', 9, ['scorch', 'avenger'], { becomes: unit('Ash', 0, ['medic']) }),
  ],
  ['an unknown effect', one('Odd', 1, ['constructor'])],
])('refuses a logged deck with %s', (_, card) => {
  expect(withCards(filler(22), card)).toBe(false);
});

it('refuses a logged deck that is too small or too large', () => {
  expect([withCards(filler(21)), withCards(filler(60), filler(1))]).toEqual([false, false]);
});

it('takes each card of the catalogue, so that no match with it fails to verify', () => {
  const [{ faction, leader }] = Object.values(ready);
  const refused = gwentFull.catalogue.cards.filter(({ id }) => {
    const { loadout } = check({ faction, leader, cards: [filler(22), { card: id }] });
    return !schemas.loadout.safeParse(loadout).success;
  });
  expect(refused).toEqual([]);
});
