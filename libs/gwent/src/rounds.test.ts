import { GwentTable, unit, weather } from '../../../test/support/gwent.js';
import { Table } from '../../../test/support/rules.js';
import { gwent } from './gwent.js';

const knight = unit('Knight', 'melee', 5);
const types = (events) => events.map(({ type }) => type);
const names = (cards) => cards.map(({ name }) => name);

describe('the deal', () => {
  it('shuffles both decks, and gives each seat 10 of its 25 cards', () => {
    const table = new Table(gwent);
    expect(types(table.log).join(' ')).toBe(
      'MatchCreated MatchStarted RoundStarted DeckShuffled DeckShuffled CardsDrawn CardsDrawn TurnChanged',
    );
    expect(table.view().sides).toMatchObject(
      Array(2).fill({ gems: 2, handCount: 10, deckCount: 15 }),
    );
  });

  it('draws in the order listed when shuffle is off', () => {
    const table = new GwentTable([[knight, unit('Squire', 'melee', 1)], []]);
    expect(names(table.side(0).hand).slice(0, 3)).toEqual(['Knight', 'Squire', 'Filler']);
    expect(types(table.log)).not.toContain('DeckShuffled');
  });

  it('tosses a coin from the seed unless a starter is named', () => {
    const openers = (options) =>
      new Set([...'abcdefghijkl'].map((seed) => new Table(gwent, { seed, options }).toMove[0]));
    expect(openers({})).toEqual(new Set([0, 1]));
    expect(openers({ starter: 1 })).toEqual(new Set([1]));
  });
});

describe('while the seats alternate', () => {
  it('plays a whole match, in which both hands run out each round', () => {
    const table = new GwentTable([[knight], []]);
    const order = [];
    while (!table.result) {
      const [seat] = table.toMove;
      order.push(seat);
      table.move(seat, { type: 'play', cardId: table.side(seat).hand[0].id });
    }
    // Ten cards each, opened by seat 0; then three each, opened by seat 1, and tied at 0.
    expect(order.join('')).toBe('01'.repeat(10) + '10'.repeat(3));
    expect(table.result).toEqual({ winner: 0, reason: 'played', ranks: [1, 2] });
  });

  it('refuses a move out of turn, a card not in hand, and a move for another round', () => {
    const table = new GwentTable();
    expect(table.pass(1)).toBe('not-your-turn');
    expect(table.move(0, { type: 'play', cardId: table.side(1).hand[0].id })).toBe(
      'card-not-in-hand',
    );
    expect(table.move(0, { type: 'pass', round: 2 })).toBe('stale-move');
  });

  it('leaves the other copies of a card where they were', () => {
    const table = new GwentTable([[knight, knight, knight], []]);
    const [first, second, third] = table.side(0).hand;
    table.move(0, { type: 'play', cardId: second.id });
    expect(table.side(0).hand.slice(0, 2)).toEqual([first, third]);
    expect(table.side(0).rows.melee.units).toMatchObject([{ id: second.id }]);
  });
});

describe('while one seat plays on', () => {
  it('plays a whole match, giving that seat turn after turn', () => {
    const table = new GwentTable([[], [knight, knight, knight]]);
    table.pass(0);
    expect(table.play(1, 'Knight').at(-1)).toMatchObject({ type: 'TurnChanged', toMove: [1] });
    expect(table.play(0, 'Filler')).toBe('not-your-turn');
    table.play(1, 'Knight');
    table.pass(1);
    table.play(1, 'Knight');
    table.pass(0);
    table.pass(1);
    expect(table.view().rounds).toEqual([
      { totals: [0, 10], winner: 1 },
      { totals: [0, 5], winner: 1 },
    ]);
    expect(table.result).toEqual({ winner: 1, reason: 'played', ranks: [2, 1] });
    expect(table.side(1).rows.melee.total).toBe(5);
  });

  it('passes for a seat the moment its hand is empty, and then deals it 3', () => {
    const table = new GwentTable([[], [knight]]);
    table.pass(0);
    for (let played = 0; played < 9; played++) table.play(1, 'Filler');
    expect(table.play(1, 'Knight')[1]).toEqual({ type: 'PlayerPassed', seat: 1, automatic: true });
    expect(table.view().sides).toMatchObject([
      { handCount: 10, deckCount: 15 },
      { handCount: 3, deckCount: 12 },
    ]);
  });
});

describe('the end of a round', () => {
  it('takes a gem from both seats when it is tied, and two ties are a draw', () => {
    const table = new GwentTable();
    table.pass(0);
    expect(table.pass(1).slice(1, 4)).toEqual([
      { type: 'RoundEnded', round: 1, totals: [0, 0], winner: null },
      { type: 'GemLost', seat: 0, gemsLeft: 1 },
      { type: 'GemLost', seat: 1, gemsLeft: 1 },
    ]);
    table.pass(1);
    table.pass(0);
    expect(table.result).toEqual({ winner: null, reason: 'played', ranks: [1, 1] });
  });

  it('discards units and weather to their owners, and draws no further than 10', () => {
    const table = new GwentTable([[knight], [weather('biting-frost')]]);
    table.play(0, 'Knight');
    table.play(1, 'biting-frost');
    table.pass(0);
    table.pass(1);
    expect(table.view()).toMatchObject({ round: 2, weather: null });
    expect(table.side(0)).toMatchObject({
      discard: [knight],
      total: 0,
      handCount: 10,
      deckCount: 14,
    });
    expect(names(table.side(1).discard)).toEqual(['biting-frost']);
  });

  it('lets the starter open round 3, whoever won round 2', () => {
    const table = new GwentTable([[knight], [knight]], { starter: 1 });
    table.pass(1);
    table.play(0, 'Knight');
    table.pass(0);
    expect(table.toMove).toEqual([0]);
    table.pass(0);
    table.play(1, 'Knight');
    table.pass(1);
    expect([table.view().round, table.toMove]).toEqual([3, [1]]);
  });
});

describe('the weather slot', () => {
  const hands = [[weather('biting-frost')], [weather('torrential-rain'), weather('clear-weather')]];

  it("sends the card that it held to its owner's discard pile", () => {
    const table = new GwentTable(hands);
    table.play(0, 'biting-frost');
    expect(types(table.play(1, 'torrential-rain'))).toEqual([
      'CardPlayed',
      'WeatherSet',
      'TurnChanged',
    ]);
    expect(table.view().weather).toMatchObject({ name: 'torrential-rain', seat: 1 });
    expect(table.view().sides.map(({ discard }) => names(discard))).toEqual([['biting-frost'], []]);
  });

  it.each([
    ['biting-frost', ['biting-frost']],
    ['Filler', []],
  ])('is emptied by clear-weather after %s', (first, discarded) => {
    const table = new GwentTable(hands);
    table.play(0, first);
    table.play(1, 'clear-weather');
    expect(table.view().weather).toBeNull();
    expect(table.view().sides.map(({ discard }) => names(discard))).toEqual([
      discarded,
      ['clear-weather'],
    ]);
  });
});
