import { readFileSync } from 'node:fs';
import { given, givenStart } from 'gemfall/game';
import fourInARow from '../examples/four-in-a-row.js';
import liarsDice from '../examples/liars-dice.js';
import ticTacToe from '../examples/tic-tac-toe.js';

/** The seats take turns, and each digit is one move. */
const inTurns = (game, moveOf) => (digits: string) =>
  [...digits].reduce((scene, digit, n) => scene.when(n % 2, moveOf(+digit)), givenStart(game));

describe('tic-tac-toe', () => {
  const mark = (cell: number) => ({ type: 'mark', cell });
  const after = inTurns(ticTacToe, mark);

  it('fits in 40 lines', () => {
    const source = readFileSync('examples/tic-tac-toe.js', 'utf8');
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  });

  it('lets the seats mark free cells in turn', () => {
    after('5').expectToMove(1).expectIllegal(1, mark(5)).expectIllegal(0, mark(1));
  });

  it.each([
    ['a row', '14253', 0],
    ['a column', '124598', 1],
    ['a diagonal', '31527', 0],
    ['a line made by the last mark', '123456879', 0],
    ['a full board with no line', '123546879', null],
  ])('ends with %s', (_, cells, winner) => {
    after(cells.slice(0, -1)).expectResult(null);
    after(cells).expectResult({ winner });
  });

  it('draws the free cells by their numbers', () => {
    expect(ticTacToe.draw(after('51').state)).toBe(
      ' O | 2 | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | 9',
    );
  });
});

describe('four in a row', () => {
  const drop = (column: number) => ({ type: 'drop', column });
  const after = inTurns(fourInARow, drop);

  it('takes six discs in a column', () => {
    after('444444').expectLegalMoves(0, [1, 2, 3, 5, 6, 7].map(drop));
  });

  it.each([
    ['four across, the last in the middle', '1122443', 0],
    ['four up', '17172737', 1],
    ['a rising diagonal', '12233434474', 0],
    ['a falling diagonal', '76655454414', 0],
    ['a full board with no four', '121212212121343434434343565656656565777777', null],
  ])('ends with %s', (_, columns, winner) => {
    after(columns.slice(0, -1)).expectResult(null);
    after(columns).expectResult({ winner });
  });

  it('does not join a row around the edge', () => {
    after('6677112').expectResult(null);
  });

  it('draws the discs at the bottom, above the numbers of the columns', () => {
    expect(fourInARow.draw(after('445').state).split('\n')).toEqual([
      ...Array(4).fill('. . . . . . .'),
      '. . . O . . .',
      '. . . X X . .',
      '1 2 3 4 5 6 7',
    ]);
  });
});

describe("liar's dice", () => {
  const bid = (count: number, face: number) => ({ type: 'bid', count, face });
  const challenge = { type: 'challenge' };
  const cups = (...dice: number[][]) =>
    given(liarsDice, { dice, turn: 0, bid: null, showdown: null });
  const table = cups([2, 5], [5, 6]);

  it('rolls as many dice as the options say', () => {
    givenStart(liarsDice, { options: { dice: 1 }, chance: [0, 5] }).expectState({
      dice: [[1], [6]],
    });
    expect(() => givenStart(liarsDice, { options: { dice: 0 } })).toThrow('options.dice');
  });

  it('opens with a bid, and then takes a higher one or a challenge', () => {
    table
      .expectIllegal(0, challenge)
      .when(0, bid(3, 5))
      .expectLegalMoves(1, [challenge, bid(3, 6), ...[1, 2, 3, 4, 5, 6].map((f) => bid(4, f))]);
  });

  it('takes a die from the challenger of a true bid, and rolls again', () => {
    table
      .when(0, bid(2, 5))
      .when(1, challenge, { chance: [0, 1, 2] })
      .expectState({ dice: [[1, 2], [3]], bid: null })
      .expectToMove(1);
  });

  it('ends when a false bid costs the last die', () => {
    cups([2], [5, 6]).when(0, bid(2, 5)).when(1, challenge).expectResult({ winner: 1 });
  });

  it('shows a seat its own dice, and a spectator none', () => {
    const hidden = [null, null];
    const open = { turn: 0, bid: null, showdown: null };
    table
      .expectView(1, { ...open, viewer: 1, dice: [hidden, [5, 6]] })
      .expectView(null, { ...open, viewer: null, dice: [hidden, hidden] });
  });

  it('draws the dice of the last challenge for all to see', () => {
    const scene = table.when(0, bid(2, 5)).when(1, challenge, { chance: [3, 0, 2] });
    expect(liarsDice.draw(scene.view(0)).split('\n')).toEqual([
      ...['You: 1 4', 'They: ?', 'Bid: none yet', ''],
      ...['Last challenge: 2 showing 5', 'You: 2 5', 'They: 5 6', 'Found 2. They lost a die.'],
    ]);
  });
});
