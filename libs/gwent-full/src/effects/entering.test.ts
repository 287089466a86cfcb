import { Duel, names, special, unit, weather } from '../../../../test/support/duel.js';

const pike = unit('Pike', 5);
const hero = unit('Hero', 10, ['hero']);
const medic = unit('Medic', 1, ['medic'], { row: 'ranged' });
const spy = unit('Spy', 4, ['spy']);

/** Round 2, seat 0 to move, with `fallen` in its discard pile. */
function afterLosing(fallen, hand, more = {}) {
  const duel = new Duel({ hand: [...fallen, ...hand], ...more });
  duel.plays(
    0,
    ...fallen.map(({ name, row }) => (row === 'agile' ? [name, { row: 'melee' }] : name)),
  );
  return duel.endRound().turnOf(0);
}

describe('a spy', () => {
  it("enters the opponent's row, draws 2, and is discarded there", () => {
    const duel = new Duel({ hand: [spy], deck: [pike, hero, medic] }).play(0, 'Spy');
    expect([duel.row(0), duel.row(1), duel.hand(0)]).toEqual([[], ['Spy'], ['Pike', 'Hero']]);
    duel.endRound();
    expect([duel.discard(0), duel.discard(1)]).toEqual([[], ['Spy']]);
  });

  it('draws nothing from an empty deck', () => {
    const call = unit('Call', 1, ['muster'], { musters: 'Filler' });
    const duel = new Duel({ hand: [call, spy, pike] }).plays(0, 'Call', 'Spy');
    expect(duel.side(0)).toMatchObject({ deckCount: 0, handCount: 1 });
  });
});

describe('a medic', () => {
  it('asks even with one answer, offers no hero or special, and allows nothing else', () => {
    const duel = afterLosing([weather('clear-weather'), pike, hero], [medic]).play(0, 'Medic');
    const { pending } = duel.view(1);
    expect(pending).toMatchObject({ seat: 0, reason: 'medic', cards: [{ name: 'Pike' }] });
    expect(duel.legalMoves).toEqual([{ type: 'choose', cardId: pending.cards[0].id, round: 2 }]);
    expect(duel.attempt(0, { type: 'pass' }).code).toBe('illegal-move');
    duel.choose(0, 'Pike');
    expect([duel.row(0), duel.view().pending, duel.toMove]).toEqual([['Pike'], null, [1]]);
    expect(duel.last('CardMoved')).toMatchObject([{ card: { name: 'Pike' }, cause: 'medic' }]);
  });

  it('asks nothing when there is nobody to revive', () => {
    expect(afterLosing([hero], [medic]).play(0, 'Medic').toMove).toEqual([1]);
  });

  it('puts a revived unit under the weather', () => {
    const duel = afterLosing([pike], [weather('biting-frost'), medic]);
    expect(duel.plays(0, 'biting-frost', 'Medic').choose(0, 'Pike').strengths(0)).toEqual([1]);
  });

  it('chains, and has the row of an agile unit chosen again', () => {
    const rider = unit('Rider', 6, [], { row: 'agile' });
    const duel = afterLosing([medic, rider], [medic]).play(0, 'Medic').choose(0, 'Medic');
    expect(duel.legalMoves.map(({ row }) => row)).toEqual(['melee', 'ranged']);
    expect(duel.attempt(0, { ...duel.legalMoves[0], row: undefined }).reason).toMatch(
      /melee or ranged/,
    );
    expect(duel.choose(0, 'Rider', { row: 'ranged' }).row(0, 'ranged')).toEqual([
      'Medic',
      'Medic',
      'Rider',
    ]);
  });

  it('sends a revived spy back', () => {
    const duel = new Duel({ hand: [medic], deck: [pike, hero] }, { hand: [spy] });
    duel.plays(1, 'Spy').endRound().plays(0, 'Medic').choose(0, 'Spy');
    expect([duel.row(1), duel.hand(0)]).toEqual([['Spy'], ['Pike', 'Hero']]);
  });
});

describe('a muster', () => {
  const wolf = (name, more = {}) => unit(name, 2, ['muster'], { group: 'Pack', ...more });

  it('plays its group from the hand and then the deck, heroes too, and agile ones to melee', () => {
    const deck = [wolf('C', { row: 'agile' }), pike, wolf('B', { effects: ['hero'] })];
    const duel = new Duel({ hand: [wolf('A'), wolf('D')], deck }).play(0, 'A');
    expect(duel.row(0)).toEqual(['A', 'D', 'C', 'B']);
    expect(duel.last('CardMoved').map(({ cause, from }) => `${cause} ${from.zone}`)).toEqual([
      'muster hand',
      'muster deck',
      'muster deck',
    ]);
  });

  it('calls the group that it names, and not its own', () => {
    const queen = unit('Queen', 3, ['muster'], { musters: 'Pike' });
    const duel = new Duel({ hand: [queen, queen], deck: [pike] }).play(0, 'Queen');
    expect([duel.row(0), duel.hand(0)]).toEqual([['Queen', 'Pike'], ['Queen']]);
  });

  it('resolves the effects of those it plays one by one, and keeps the turn until none is left', () => {
    const deck = [{ ...medic, group: 'Pack', count: 2 }, { ...spy, group: 'Pack' }, hero];
    const duel = afterLosing([pike, unit('Bow', 3)], [wolf('A')], { deck })
      .play(0, 'A')
      .choose(0, 'Bow');
    expect([duel.toMove, duel.hand(0)]).toEqual([[0], []]);
    duel.choose(0, 'Pike');
    expect([duel.toMove, duel.hand(0), duel.row(0)]).toEqual([[1], ['Hero'], ['A', 'Bow', 'Pike']]);
  });
});

describe('a scorch', () => {
  it('destroys all that tie by current strength, on both sides, but no hero', () => {
    const twin = unit('Twin', 3, ['tight-bond']);
    const duel = new Duel(
      { hand: [twin, twin, pike, special('scorch')] },
      { hand: [hero, unit('Six', 6)] },
    );
    duel.plays(1, 'Hero', 'Six').plays(0, 'Twin', 'Twin', 'Pike', 'scorch');
    expect([duel.row(0), duel.row(1)]).toEqual([['Pike'], ['Hero']]);
    expect([duel.discard(0).sort(), duel.discard(1)]).toEqual([
      ['Twin', 'Twin', 'scorch'],
      ['Six'],
    ]);
  });

  it('is discarded after its victims, as a special, and even if it finds none', () => {
    const duel = new Duel({ hand: [pike, special('scorch'), special('scorch')] });
    expect(duel.plays(0, 'Pike', 'scorch').discard(0)).toEqual(['Pike', 'scorch']);
    expect(duel.last('CardMoved').map(({ card }) => card.name)).toEqual(['Pike', 'scorch']);
    expect(duel.plays(0, 'scorch').discard(0)).toEqual(['Pike', 'scorch', 'scorch']);
  });

  it('can destroy its own unit', () => {
    const duel = new Duel({ hand: [pike, unit('Drake', 7, ['scorch'])] }).plays(0, 'Pike', 'Drake');
    expect([duel.row(0), duel.discard(0)]).toEqual([['Pike'], ['Drake']]);
  });

  it.each([
    ['leaves a row of 9', [pike, unit('Four', 4)], []],
    ['strikes a row of exactly 10', [pike, pike], ['Pike', 'Pike']],
    ['counts heroes and spares them', [hero, unit('Two', 2)], ['Two']],
    ['looks at no other row', [unit('Far', 12, [], { row: 'ranged' }), pike], []],
  ])('of one row %s', (_rule, hand, victims) => {
    const duel = new Duel({ hand: [unit('Drake', 20, ['scorch-row'])] }, { hand });
    duel.plays(1, ...names(hand)).plays(0, 'Drake');
    expect([duel.discard(0), duel.discard(1)]).toEqual([[], victims]);
  });
});
