import { Duel, names, special, unit, weather } from '../../../../test/support/duel.js';

const pike = unit('Pike', 5);
const hero = unit('Hero', 10, ['hero']);
const [frost, fog] = [weather('biting-frost'), weather('impenetrable-fog')];
const onMelee = (ability) => ({ ability, row: 'melee' });

it.each([
  ...[
    'call-weather',
    'clear-weather',
    onMelee('scorch-row'),
    'recover',
    'plunder',
    'regroup',
    'reshuffle',
  ],
  ...['silence', 'random-medics', 'double-spies', 'weatherproof', 'extra-card'],
])('refuses %j when it would do nothing', (leader) => {
  const duel = new Duel({ leader });
  expect([duel.canLead, duel.attempt(0, { type: 'leader' }).code]).toEqual([false, 'illegal-move']);
});

it('takes a turn, and works once a match', () => {
  const duel = new Duel({ leader: 'peek' }).lead(0);
  expect([duel.toMove, duel.side(0).leaderUsed]).toEqual([[1], true]);
  expect(duel.endRound().turnOf(0).attempt(0, { type: 'leader' }).reason).toMatch(/once a match/);
});

it("calls weather from the deck, listed in no deck's order and to nobody else", () => {
  const duel = new Duel({ deck: [fog, pike, frost], leader: 'call-weather' }).lead(0);
  expect([names(duel.view(0).pending.cards), duel.view(1).pending.cards]).toEqual([
    [frost.name, fog.name],
    null,
  ]);
  expect(names(duel.choose(0, fog.name).view().weather)).toEqual([fog.name]);
});

it('calls only the weather that it names', () => {
  const leader = { ability: 'call-weather', weather: 'biting-frost' };
  expect(names(new Duel({ deck: [fog, frost], leader }).lead(0).view(0).pending.cards)).toEqual([
    frost.name,
  ]);
  expect(new Duel({ deck: [fog], leader }).canLead).toBe(false);
});

it('clears the weather', () => {
  const duel = new Duel({ leader: 'clear-weather' }, { hand: [frost] })
    .plays(1, frost.name)
    .lead(0);
  expect([duel.view().weather, duel.discard(1)]).toEqual([[], [frost.name]]);
});

it('sounds a horn that needs an empty slot, and vanishes with the round', () => {
  const side = { hand: [pike, special('catalyst')], leader: onMelee('horn') };
  const duel = new Duel(side).play(0, 'Pike').lead(0);
  expect(duel.strengths(0)).toEqual([10]);
  expect([duel.endRound().discard(0), duel.side(0).rows.melee.slot]).toEqual([['Pike'], null]);
  expect(new Duel(side).play(0, 'catalyst', { row: 'melee' }).turnOf(0).canLead).toBe(false);
});

it('scorches a row from exactly 10', () => {
  const duel = new Duel(
    { leader: onMelee('scorch-row') },
    { hand: [unit('Nine', 9), unit('One', 1)] },
  );
  expect(duel.plays(1, 'Nine').canLead).toBe(false);
  expect(duel.plays(1, 'One').lead(0).row(1)).toEqual(['One']);
});

it('peeks at three cards, known to that seat alone until they leave the hand', () => {
  const hand = [...'ABCDEFGHIJ'].map((name) => unit(name, 1));
  const duel = new Duel({ leader: 'peek' }, { hand }).lead(0);
  const [first, ...rest] = names(duel.view(0).sides[1].known);
  expect([new Set([first, ...rest]).size, duel.view().sides[1].known]).toEqual([3, []]);
  expect(names(duel.play(1, first).view(0).sides[1].known)).toEqual(rest);
});

it.each([
  ['recover', 0],
  ['plunder', 1],
])('takes a unit, not a hero, into the hand with %s', (leader, pile) => {
  const hands = [0, 1].map((seat) => (seat === pile ? [pike, hero] : []));
  const duel = new Duel({ hand: hands[0], leader }, { hand: hands[1] });
  duel.plays(pile, 'Pike', 'Hero').endRound().lead(0);
  expect(names(duel.view(0).pending.cards)).not.toContain('Hero');
  duel.choose(0, 'Pike');
  expect([duel.hand(0), duel.row(0), duel.discard(pile)]).toEqual([['Pike'], [], ['Hero']]);
});

it('trades two cards of the hand for a secret one from the deck', () => {
  const duel = new Duel({ hand: [pike, frost], deck: [fog, hero], leader: 'trade' }).lead(0);
  duel.choose(0, 'Pike').choose(0, frost.name).choose(0, 'Hero');
  expect([duel.hand(0), duel.discard(0), duel.toMove]).toEqual([
    ['Hero'],
    ['Pike', frost.name],
    [1],
  ]);
  expect(duel.view(1).sides[0].known).toEqual([]);
});

describe('regroup', () => {
  const agile = (name, strength, effects) => unit(name, strength, effects, { row: 'agile' });

  it('moves only the units that gain by it', () => {
    const duel = new Duel({
      hand: [agile('Rider', 6), agile('Page', 1), frost],
      leader: 'regroup',
    });
    duel.plays(0, ['Rider', { row: 'melee' }], ['Page', { row: 'melee' }], frost.name).lead(0);
    expect([duel.row(0), duel.row(0, 'ranged')]).toEqual([['Page'], ['Rider']]);
  });

  it('goes in order of entry, across both rows', () => {
    const twin = agile('Twin', 4, ['tight-bond']);
    const duel = new Duel({ hand: [twin, twin], leader: 'regroup' });
    duel.plays(0, ['Twin', { row: 'ranged' }], ['Twin', { row: 'melee' }]).lead(0);
    expect(duel.strengths(0)).toEqual([8, 8]);
  });

  it('moves a hero too, whose own effects may gain by it', () => {
    const hand = [agile('Hero', 5, ['hero', 'horn']), pike];
    const duel = new Duel({ hand, leader: 'regroup' }).plays(
      0,
      ['Hero', { row: 'ranged' }],
      'Pike',
    );
    expect(duel.lead(0).strengths(0)).toEqual([10, 5]);
  });
});

it('returns both discard piles, to the bottom when shuffling is off', () => {
  const duel = new Duel({ hand: [pike], leader: 'reshuffle' }, { hand: [hero] });
  duel.play(0, 'Pike').play(1, 'Hero').endRound().pass(1).lead(0);
  expect([duel.discard(0), duel.discard(1)]).toEqual([[], []]);
  expect(duel.state.sides.map(({ deck }) => deck.at(-1).name)).toEqual(['Pike', 'Hero']);
});

it("picks either seat's revived unit at random, with random-medics", () => {
  const hand = [pike, unit('Bow', 3), unit('Medic', 1, ['medic'], { row: 'ranged' })];
  const revived = [...'abcdefghij'].map((seed) => {
    const duel = new Duel({ hand }, { leader: 'random-medics' }, { seed });
    return duel.plays(0, 'Pike', 'Bow').endRound().play(0, 'Medic').row(0).join();
  });
  expect(new Set(revived)).toEqual(new Set(['Pike', 'Bow']));
});

it('draws 11 with extra-card', () => {
  expect(new Duel({ leader: 'extra-card' }).view().sides.map((side) => side.handCount)).toEqual([
    11, 10,
  ]);
});

it('silences a leader, whether it is used or always on', () => {
  const silenced = (leader) =>
    new Duel({ leader, hand: [pike, frost, unit('Spy', 4, ['spy'])] }, { leader: 'silence' });
  expect(silenced('peek').canLead).toBe(false);
  expect(silenced('extra-card').side(0).handCount).toBe(10);
  expect(silenced('weatherproof').plays(0, 'Pike', frost.name).strengths(0)).toEqual([1]);
  expect(silenced('double-spies').play(0, 'Spy').strengths(1)).toEqual([4]);
});
