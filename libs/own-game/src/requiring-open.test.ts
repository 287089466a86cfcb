import { bids, stones } from '../../../test/support/own-games.js';
import { BrokenRule } from './broken-rule.js';
import { givenStart } from './public.js';
import { requiringOpen } from './requiring-open.js';

const settingUp = (more) => ({
  ...stones,
  setUp: (_, chance) => ({ ...stones.setUp(), ...more(chance) }),
});
const playing = (more) => ({
  ...stones,
  play: (state, seat, move, chance) => ({ ...stones.play(state, seat, move), ...more(chance) }),
});
const firstMove = (game) => {
  const start = givenStart(game);
  return start.when(start.state.turn, { type: 'take', count: 1 });
};

describe.each([
  ['shuffles in setUp', settingUp((chance) => ({ pile: chance.shuffle([1, 2, 3]) }))],
  ['shuffles the seats', settingUp((chance) => ({ turn: chance.shuffle([0, 1])[0] }))],
  ['shuffles in a move', playing((chance) => ({ pile: chance.shuffle([1, 2, 3]) }))],
  [
    'shuffles inside a try',
    playing(({ shuffle }) => {
      try {
        return { pile: shuffle([1, 2]) };
      } catch {
        return {};
      }
    }),
  ],
  ['rolls a die in setUp', settingUp((chance) => ({ turn: chance.int(6) % 2 }))],
  ['picks one of three in setUp', settingUp((chance) => ({ left: chance.pick([5, 6, 7]) }))],
  ['tosses two coins', settingUp((chance) => ({ turn: chance.int(2), coin: chance.int(2) }))],
  ['tosses a coin for something else', settingUp((chance) => ({ fist: chance.int(2) }))],
  ['has seats move at once', { ...stones, toMove: () => [0, 1] }],
  ['has seats move at once later', { ...stones, toMove: ({ turn }) => (turn ? [1, 0] : [0]) }],
])('a game that %s', (_, game) => {
  it('needs view or open', () => expect(() => firstMove(game)).toThrow(/Add view.*open: true/));
  it('runs with either', () => {
    firstMove({ ...game, open: true });
    firstMove({ ...game, view: ({ left }) => ({ left }) });
  });
});

it.each([
  ['has no luck', stones],
  ['tosses a coin for who starts', settingUp((chance) => ({ turn: chance.int(2) }))],
  ['picks who starts', settingUp((chance) => ({ turn: chance.pick([0, 1]) }))],
  ['rolls dice in its moves', playing((chance) => ({ dice: [chance.int(6), chance.int(6)] }))],
])('runs a game that %s as it is', (_, game) => void firstMove(game));

it('lets a die with a side for each seat decide who starts, and nothing else', () => {
  const amongFive = (more) => () => givenStart({ ...settingUp(more), seats: 5 });
  expect(amongFive((chance) => ({ turn: chance.int(5) }))).not.toThrow();
  expect(amongFive((chance) => ({ traitor: chance.int(5) }))).toThrow('does not decide who starts');
  expect(amongFive((chance) => ({ turn: chance.int(5) % 2 }))).toThrow(
    'does not decide who starts',
  );
  expect(amongFive((chance) => ({ turn: chance.int(4) }))).toThrow('more than one coin');
});

it('throws a BrokenRule, and leaves alone a game with view or open', () => {
  const atOnce = { ...stones, toMove: () => [0, 1] };
  expect(() => requiringOpen(atOnce).toMove({})).toThrow(BrokenRule);
  for (const game of [bids, { ...atOnce, open: true }]) expect(requiringOpen(game)).toBe(game);
});

it('keeps the members and the private fields of a class', () => {
  class Game {
    #id = 'classy';
    get id() {
      return this.#id;
    }
    draw() {
      return this.#id;
    }
  }
  const game = { ...requiringOpen(new Game()) };
  expect([game.id, game.draw()]).toEqual(['classy', 'classy']);
});
