import assert from 'node:assert/strict';
import { test } from 'node:test';
import { given } from 'gemfall/game';
import game, { type Gem } from './game.js';

const player = (favourite: Gem, cards: number[], won: Gem[] = []) => ({
  favourite,
  cards,
  bid: null,
  lastBid: null,
  won,
});
const bid = (card: number) => ({ type: 'bid', card }) as const;

const twoCardsLeft = given(game, {
  lot: ['ruby', 'jade'],
  players: [player('ruby', [2, 5]), player('amber', [2, 3])],
});

test('the highest bid takes the lot, and every bid is spent', () => {
  const [first, second] = twoCardsLeft.when(0, bid(5)).when(1, bid(3)).state.players;
  assert.deepEqual([first.won, first.cards], [['ruby', 'jade'], [2]]);
  assert.deepEqual([second.won, second.cards], [[], [2]]);
});

test('equal bids leave the lot unsold, and it grows', () => {
  // These numbers fix the luck: one more gem, and it is the third kind.
  twoCardsLeft
    .when(0, bid(2))
    .when(1, bid(2), { chance: [0, 2] })
    .expectState({ lot: ['ruby', 'jade', 'amber'] });
});

test("a seat sees neither another's bid nor their favourite", () => {
  const [other] = twoCardsLeft.when(0, bid(5)).expectToMove(1).view(1).players;
  assert.deepEqual([other.hasBid, other.bid, other.favourite], [true, null, null]);
});

test('one favourite gem beats two others', () => {
  given(game, {
    lot: ['ruby'],
    players: [player('ruby', [5]), player('amber', [3], ['ruby', 'jade'])],
  })
    .when(0, bid(5))
    .when(1, bid(3))
    .expectResult({ winner: 0, scores: [3, 2] });
});
