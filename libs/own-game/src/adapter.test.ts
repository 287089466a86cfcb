import { verify } from '#games';
import {
  chanceFrom,
  decide,
  exportOf,
  fold,
  Rulebook,
  seatViewer,
  summarize,
  UnknownRulesError,
  viewEvent,
} from '#match';
import { adapted, bids, stones, tableOf } from '../../../test/support/own-games.js';
import { chanceOver } from './chance.js';
import { MOST_MOVES } from './limits.js';

const stored = (value) => JSON.parse(JSON.stringify(value));
const exported = ({ match, log }) => stored(exportOf(match, log));
const take = (count) => ({ type: 'take', count });
const bid = (amount) => ({ type: 'bid', amount, round: 'any' });
const HASH = expect.stringMatching(/^[\da-f]{16}$/);

describe('a move', () => {
  it('is one event with no state in it, and the last one ends the match', () => {
    const table = tableOf(stones);
    expect(table.move(0, take(2))).toEqual([
      { type: 'MoveMade', seat: 0, move: take(2), position: HASH },
      { type: 'TurnChanged', toMove: [1], deadline: expect.any(String) },
    ]);
    expect(table.game.draw(table.view())).toBe('ooooo');
    for (const [seat, count] of [
      [1, 2],
      [0, 2],
      [1, 1],
    ])
      table.move(seat, take(count));
    expect(table.result).toEqual({ winner: 1, ranks: [2, 1], reason: 'played' });
  });

  const legal = { type: 'go', to: { x: 1, y: null }, via: [null, 2] };
  const go = { ...stones, legalMoves: () => [{ ...legal, z: undefined }], play: (state) => state };

  it.each([
    { via: [null, 2], to: { y: null, x: 1 }, type: 'go' },
    { type: 'go', to: { x: 1 }, via: [null, 2] },
    { type: 'go', to: { x: 1, y: undefined }, via: [null, 2], more: null },
  ])('is recorded as the legal one that %j equals', (sent) => {
    expect(JSON.stringify(tableOf(go).move(0, sent)[0].move)).toBe(JSON.stringify(legal));
  });

  it.each([{ more: 0 }, { to: { x: '1' } }, { via: [2, null] }, { via: [2] }, { type: 'Go' }])(
    'is illegal with %j',
    (change) => expect(tableOf(go).move(0, { ...legal, ...change })).toBe('illegal-move'),
  );

  it('ends the match in a draw if it is the last that any match may have', () => {
    const table = tableOf(go);
    const { progress } = table.match;
    const board = { ...progress.board, movesMade: MOST_MOVES - 2 };
    table.match = { ...table.match, progress: { ...progress, board } };
    expect(table.move(0, legal).at(-1).type).toBe('TurnChanged');
    expect(table.move(0, legal).at(-1)).toEqual({
      type: 'MatchEnded',
      winner: null,
      ranks: [1, 1],
      reason: 'played',
    });
  });

  it('may come from both seats at once, in either order, but once from each', () => {
    const table = tableOf(bids);
    expect(table.toMove).toEqual([0, 1]);
    table.move(1, bid(1));
    expect([table.toMove, table.move(1, bid(1))]).toEqual([[0], 'not-your-turn']);
    table.move(0, bid(1));
    expect([table.toMove, table.view().round]).toEqual([[0, 1], 1]);
  });
});

it('draws chance from the seed, under a label for the set-up and one for each move', () => {
  const table = tableOf(bids, { seed: 'luck' });
  const dice = () => [table.view(0).die, table.view(1).die];
  const drawn = (label) => {
    const chance = chanceOver(chanceFrom('luck')(label));
    return [chance.int(6), chance.int(6)];
  };
  expect(dice()).toEqual(drawn('set-up'));
  for (const label of ['move/2', 'move/4']) {
    for (const seat of [0, 1]) table.move(seat, bid(1));
    expect(dice()).toEqual(drawn(label));
  }
});

it.each([stones, bids])('folds and verifies every log of $id', (game) => {
  for (let number = 0; number < 20; number++) {
    const table = tableOf(game, { seed: `deal ${number}`, seedChosen: true }).playAtRandom(
      `${number}`,
    );
    expect(fold(new Rulebook([adapted(game)]), stored(table.log))).toEqual(table.match);
    expect(verify(exported(table), { games: [game] })).toMatchObject({
      status: 'holds',
      result: table.result,
    });
  }
});

describe('a viewer', () => {
  const dataOf = (table, seat) =>
    table.log
      .filter(({ type }) => /GameSetUp|MoveMade/.test(type))
      .map((event) => viewEvent(table.game, event, seatViewer(seat)).data);

  it.each([
    ['its own move', bids, 0, { seat: 0, move: bid(3) }],
    ['what showMove shows', bids, 1, { seat: 0, move: { type: 'bid', odd: true } }],
    ['only the seat where showMove gives null', bids, null, { seat: 0 }],
    ['only the seat without showMove', { ...bids, showMove: undefined }, 1, { seat: 0 }],
  ])('gets %s, and no hash of a position', (_, game, seat, data) => {
    const table = tableOf(game);
    table.move(0, bid(3));
    expect(dataOf(table, seat)).toEqual([{}, data]);
  });

  it('gets everything in a game with no view, whatever showMove says', () => {
    const table = tableOf({ ...stones, showMove: () => null });
    table.move(0, take(1));
    expect(dataOf(table, null)[1]).toEqual({ seat: 0, move: take(1), position: HASH });
  });

  it.each([1, null])('in seat %s cannot tell apart matches that differ only in secrets', (seat) => {
    const allSeen = (viewer, die, amount) => {
      const setUp = (...given) => ({ ...bids.setUp(...given), dice: [die, 4] });
      const table = tableOf({ ...bids, setUp });
      const { game, log, states } = table;
      const refusals = [0, 1, 0, 1, 0].map((mover) => {
        const refused = decide(game, table.match, { type: 'move', seat: 1, move: bid(9) }, 0);
        table.move(mover, bid(mover === 0 ? amount : 2));
        return refused;
      });
      const eyes = seatViewer(viewer);
      const seen = [
        refusals,
        log.map((event) => viewEvent(game, event, eyes)),
        states.map((match) => [
          summarize(game, match, eyes),
          game.view(match.progress.board, eyes),
        ]),
      ];
      // The chain's hashes are keyed with the seed, which no viewer has.
      return JSON.stringify(seen, (key, value) => (key === 'hash' ? undefined : value));
    };
    expect(allSeen(seat, 0, 1)).toBe(allSeen(seat, 5, 3));
    expect(allSeen(0, 0, 1)).not.toBe(allSeen(0, 5, 3));
  });
});

describe('rules that were edited without a new rulesVersion', () => {
  const table = tableOf(stones);
  for (const [move, count] of [1, 2, 2, 2].entries()) table.move(move % 2, take(count));
  const folded = (edit) => fold(new Rulebook([adapted({ ...stones, ...edit })]), stored(table.log));

  it.each([
    ['no longer starts', 3, { setUp: () => ({ left: 8, turn: 0, taken: [] }) }],
    ['move 2 is no longer legal', 7, { legalMoves: () => [take(1)] }],
    ['move 1 leads to another', 5, { play: (state) => ({ ...state, left: 6 }) }],
    ['move 1 leads to another', 5, { toMove: () => [0] }],
    ['move 4 leads to another', 11, { result: ({ left }) => (left ? null : { winner: 0 }) }],
  ])('are named by a fold (%s) and by verify', (sign, version, edit) => {
    expect(() => folded(edit)).toThrow(UnknownRulesError);
    expect(() => folded(edit)).toThrow(
      new RegExp(`stones version 1 were edited without a new rulesVersion.*${sign}`),
    );
    expect(verify(exported(table), { games: [{ ...stones, ...edit }] })).toEqual({
      status: 'broken',
      version,
      reason: expect.stringMatching(
        /stones version 1 may have been edited without a new rulesVersion/,
      ),
    });
  });

  it('are named when they throw', () => {
    const games = [{ ...stones, play: (state) => state.no.such }];
    expect(() => folded(games[0])).toThrow(/edited without a new rulesVersion.*move 1 now fails/);
    expect(verify(exported(table), { games })).toEqual({
      status: 'unreadable',
      reason: expect.stringMatching(/play.*reading 'such'.\n.*may have been edited/),
    });
  });

  it('still hold if the edit leaves every position as it was', () => {
    const edit = {
      name: 'Pebbles',
      draw: undefined,
      setUp: () => ({ taken: [], turn: 0, left: 7 }),
    };
    expect(folded(edit)).toEqual(table.match);
  });

  it('are no trouble under a new rulesVersion, with the old one loaded too', () => {
    const second = { ...stones, rulesVersion: 2, toMove: () => [0] };
    expect(verify(exported(table), { games: [second, stones] }).status).toBe('holds');
    for (const games of [[], [second]]) {
      expect(verify(exported(table), { games })).toEqual({
        status: 'unreadable',
        reason: expect.stringMatching(/stones version 1 .*--game/),
      });
    }
  });
});
