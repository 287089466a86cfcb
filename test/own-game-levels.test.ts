import { fastRandom, GameFault } from '#match';
import { levelsFor } from '#own-game';
import fourInARow from '../examples/four-in-a-row.js';
import liarsDice from '../examples/liars-dice.js';
import ticTacToe from '../examples/tic-tac-toe.js';
import { bestMoves, openPositions } from './support/perfect-play.mjs';

// The clock stands still unless a test moves it, so a busy machine changes no choice.
let now = 0;
const realNow = performance.now;
beforeAll(() => void (performance.now = () => now));
afterAll(() => void (performance.now = realNow));

function choose(game, level: string, state, { seed = 1, spent = undefined } = {}) {
  const [seat] = game.toMove(state);
  const view = game.view ? game.view(state, seat) : state;
  const situation = { seat, options: {}, view, legalMoves: game.legalMoves(state, seat) };
  return levelsFor(game)[level].choose(situation, fastRandom(seed), spent);
}

const after = (game, moves: object[]) =>
  moves.reduce((state, move, n) => game.play(state, n % 2, move), game.setUp());
const dropped = (columns: string) =>
  after(
    fourInARow,
    [...columns].map((column) => ({ column: +column })),
  );

/** Four in a row, with a list of the moves that have been tried, each taking this long. */
function watched(milliseconds = 0) {
  const tried: number[] = [];
  const play = (state, seat, move) => {
    now += milliseconds;
    tried.push(move.column);
    return fourInARow.play(state, seat, move);
  };
  return { game: { ...fourInARow, play }, tried };
}

describe("the levels of a game of one's own", () => {
  const searchers = (game) => Object.entries(levelsFor(game)).map(([id, l]) => [id, !!l.searches]);

  it.each([ticTacToe, liarsDice])('search in $name', (game) => {
    expect(Object.fromEntries(searchers(game))).toEqual({
      random: false,
      basic: true,
      expert: true,
    });
  });

  it('play at random where there is a view and no way to imagine the rest', () => {
    const game = { ...liarsDice, imagine: undefined };
    expect(Object.fromEntries(searchers(game))).toEqual({ random: false, basic: false });
  });

  it('think the same thoughts from the same seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => {
      const { game, tried } = watched();
      choose(game, 'basic', dropped(''), { seed });
      return tried.join('');
    });
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it('answer within 200 ms in a slow game', () => {
    const start = now;
    expect(choose(watched(10).game, 'expert', dropped(''))).toMatchObject({ type: 'drop' });
    expect(now - start).toBeLessThanOrEqual(200);
  });

  it('stop when they are hurried', () => {
    const { game, tried } = watched();
    choose(game, 'expert', dropped(''), { spent: () => tried.length / 100 });
    expect(tried).toHaveLength(100);
  });

  it.each(['imagine', 'toMove', 'legalMoves', 'play', 'result'])(
    'blame a throw on %s',
    (member) => {
      const state = { dice: [[1], [2]], turn: 0, bid: null, showdown: null };
      const view = liarsDice.view(state, 0);
      const situation = { seat: 0, options: {}, view, legalMoves: liarsDice.legalMoves(state) };
      const broken = { ...liarsDice, [member]: () => JSON.parse('') };
      const think = () => levelsFor(broken).basic.choose(situation, fastRandom(1));
      expect(think).toThrow(GameFault);
      expect(think).toThrow(member);
    },
  );
});

describe('the expert', () => {
  it("answers tic-tac-toe's openings as a perfect player does", () => {
    expect(openPositions(ticTacToe)).toHaveLength(4520);
    for (const cells of ['1', '2', '5', '159']) {
      const state = after(
        ticTacToe,
        [...cells].map((cell) => ({ cell: +cell })),
      );
      expect(bestMoves(ticTacToe, state)).toContainEqual(choose(ticTacToe, 'expert', state));
    }
  });

  it('wins before it blocks, and blocks before all else', () => {
    expect(choose(fourInARow, 'expert', dropped('171717')).column).toBe(1);
    expect(choose(fourInARow, 'expert', dropped('17171')).column).toBe(1);
  });

  it('challenges a bid that its own dice rule out, and not one that they bear out', () => {
    const facing = (bid) => ({ dice: [[2, 2], [6]], turn: 0, bid, showdown: null });
    expect(choose(liarsDice, 'expert', facing({ count: 2, face: 5 })).type).toBe('challenge');
    expect(choose(liarsDice, 'expert', facing({ count: 1, face: 2 })).type).toBe('bid');
  });
});
