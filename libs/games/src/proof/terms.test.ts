import { readFileSync } from 'node:fs';
import { gwent } from '#gwent';
import { gwentFull } from '#gwent-full';
import { checkTerms } from './terms.js';

const twins = (second) =>
  ['Twin', second].map((name, at) => {
    return { name, type: 'unit', row: 'melee', strength: 4, effects: [], count: 12 + at };
  });
const setupOf = (game, options) => ({
  ...{ game: game.id, options: game.schemas.options.parse(options) },
  ...{ turnSeconds: 86_400, visibility: 'private' },
  seats: [{ type: 'player' }, { type: 'computer', level: 'basic' }],
});

// Names that differ in case were once logged as written, and are now logged in one spelling.
describe.each([
  ['twin', 'whole'],
  ['Twin', 'whole'],
  ['TWIN', expect.objectContaining({ kind: 'other-terms' })],
])('a card that was sent as twin, and logged as %s', (logged, fit) => {
  it('is held against the options of Gwent', () => {
    const options = (name) => ({ decks: [twins(name), 'standard'] });
    const log = { game: gwent, changes: [], setup: setupOf(gwent, options(logged)) };
    expect(checkTerms({ game: gwent.id, options: options('twin') }, log)).toEqual(fit);
  });

  it('is held against the deck of full Gwent', () => {
    const deck = (name) => ({ faction: 'highmark', leader: 'abbot-lucan', cards: twins(name) });
    const loadouts = [gwentFull.decks.check(deck(logged)).loadout, null];
    const log = { game: gwentFull, changes: [], setup: setupOf(gwentFull, {}), loadouts };
    expect(checkTerms({ game: gwentFull.id, deck: deck('twin') }, log)).toEqual(fit);
  });
});

describe('a ready deck that was named by its id', () => {
  const released = JSON.parse(readFileSync('test/released/c82bde3/ready-decks.json', 'utf8'));
  const fitOf = (id, dealt) => {
    const loadouts = [gwentFull.decks.check(dealt).loadout, null];
    const log = { game: gwentFull, changes: [], setup: setupOf(gwentFull, {}), loadouts };
    return checkTerms({ game: gwentFull.id, deck: id }, log);
  };

  it.each(Object.keys(released))('may have the cards that %s has, or had in a release', (id) => {
    expect(fitOf(id, gwentFull.decks.ready[id])).toBe('whole');
    expect(fitOf(id, released[id])).toBe('whole');
  });

  it("may not have another deck's former cards", () => {
    expect(fitOf('highmark', released.mirebrood)).toMatchObject({ kind: 'other-terms' });
  });
});
