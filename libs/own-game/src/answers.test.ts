import { verify } from '#games';
import { exportOf, fold, Rulebook } from '#match';
import { adapted, stones, tableOf } from '../../../test/support/own-games.js';
import { asRefusal, asResult, asSeats, asTeams } from './answers.js';

const PAIRS = [0, 1, 0, 1];

it.each([
  [
    { winner: 3, scores: [0, -0, 1.5, -2] },
    { winner: 3, scores: [0, 0, 1.5, -2] },
  ],
  [
    { ranks: [2, 1, 2, 1], text: 'Out\0' },
    { ranks: [2, 1, 2, 1], text: 'Out\uFFFD' },
  ],
  [{ winner: null, scores: null, text: null, why: undefined }, { winner: null }],
])('keeps the result %j', (answer, kept) => expect(asResult(answer, PAIRS)).toStrictEqual(kept));

it.each([
  [{ winner: 0, reason: 'mate' }, /no field reason\. .* text for the players/],
  [{ rank: [1, 2, 1, 2] }, /no field rank\. It has winner or ranks/],
  [{ winner: 4 }, /seat from 0 to 3/],
  [{ scores: [1, 2, 3, 4] }, /\{ winner \}.*or \{ ranks \}/],
  [[1, 2, 1, 2], /\{ winner \}.*or \{ ranks \}/],
  [{ winner: 0, ranks: [1, 2, 1, 2] }, /either winner or ranks/],
  [{ ranks: [1, 2] }, /ranks a list of 4/],
  [{ ranks: [0, 1, 0, 1] }, /from 1, the best/],
  [{ ranks: [1, 1.5, 1, 1.5] }, /whole number/],
  [{ ranks: [1, 2, 3, 2] }, /Team-mates share a rank, and the teams are \[0,1,0,1\]/],
  [{ winner: 0, scores: [1, 2] }, /scores a list of 4/],
  [{ winner: 0, scores: [1, 2, 3, NaN] }, /finite/],
  [{ winner: 0, text: ' ' }, /Give some text/],
  [{ winner: 0, text: 'x'.repeat(4097) }, /limit is 4096/],
])('refuses the result %#', (answer, says) => expect(() => asResult(answer, PAIRS)).toThrow(says));

it.each([[[0, 1]], [[0, 1, 'a']], [[0, 1, 0.5]], [Array(3)], [null]])(
  'refuses the teams %j for three seats',
  (teams) => expect(() => asTeams(teams, 3)).toThrow('a whole number for each seat'),
);

it('puts the seats to move in order, and takes none that the match lacks', () => {
  expect(asSeats([7, 0, 3], 8)).toEqual([0, 3, 7]);
  expect(() => asSeats([3], 3)).toThrow('from 0 to 2');
});

it.each([undefined, false, true, ''])('takes %j for no answer of refuse', (answer) => {
  expect(() => asRefusal(answer)).toThrow(/Return null for a legal move|Give some text/);
});

describe('a result with more than a winner', () => {
  const ending = (more) => ({
    ...stones,
    result: (state) => stones.result(state) && more(stones.result(state)),
  });
  const ranked = ending(({ winner }) => ({
    ranks: winner ? [2, 1] : [1, 2],
    scores: [3, 4],
    text: 'The last stone',
  }));
  const stranger = ending((result) => ({ ...result, reason: 'mate' }));
  function playedOut(game, plan) {
    const table = tableOf(game, plan);
    for (const [move, count] of [2, 2, 2, 1].entries())
      table.move(move % 2, { type: 'take', count });
    return table;
  }

  it('is logged whole in format 3, where an unknown field is a fault', () => {
    expect(playedOut(ranked).log.at(-1).data).toEqual({
      winner: 1,
      reason: 'played',
      ranks: [2, 1],
      scores: [3, 4],
      text: 'The last stone',
    });
    expect(() => playedOut(stranger)).toThrow('failed in result');
  });

  describe.each([[{ formatVersion: 1 }], [{ formatVersion: 2, entropy: 'mine' }]])(
    'in %j',
    (plan) => {
      const plain = playedOut(stones, plan);

      it.each([ranked, stranger])('gives the log of a game that names only the winner', (game) => {
        expect(playedOut(game, plan).log).toEqual(plain.log);
        expect(plain.log.at(-1).data).toEqual({ winner: 1, reason: 'played' });
        expect(fold(new Rulebook([adapted(game)]), plain.log)).toEqual(plain.match);
        expect(verify(exportOf(plain.match, plain.log), { games: [game] }).status).toBe('holds');
      });
    },
  );
});
