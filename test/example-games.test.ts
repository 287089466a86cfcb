import { readFileSync } from 'node:fs';
import { given, givenStart } from 'gemfall/game';
import { verify } from '#games';
import { fold, Rulebook } from '#match';
import dominoes from '../examples/dominoes.js';
import fourInARow from '../examples/four-in-a-row.js';
import hearts from '../examples/hearts.js';
import hiddenWord from '../examples/hidden-word.js';
import liarsDice from '../examples/liars-dice.js';
import shutTheBox from '../examples/shut-the-box.js';
import ticTacToe from '../examples/tic-tac-toe.js';
import { adapted } from './support/own-games.js';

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
    given(liarsDice, { dice, turn: 0, bid: null, showdown: null }, { seats: dice.length });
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
    const open = { turn: 0, bid: null, showdown: null, out: [] };
    table
      .expectView(1, { ...open, viewer: 1, dice: [hidden, [5, 6]] })
      .expectView(null, { ...open, viewer: null, dice: [hidden, hidden] });
  });

  it('draws the dice of the last challenge for all to see', () => {
    const scene = table.when(0, bid(2, 5)).when(1, challenge, { chance: [3, 0, 2] });
    expect(liarsDice.draw(scene.view(0)).split('\n')).toEqual([
      ...['Red (you): 1 4', 'Blue: ?', 'Bid: none yet', ''],
      ...[
        'Last challenge: 2 showing 5',
        'Red (you): 2 5',
        'Blue: 5 6',
        'Found 2. Blue lost a die.',
      ],
    ]);
  });

  it.each([2, 3, 4, 5, 6])('ranks %i seats by how long they kept a die', (seats) => {
    // Every die shows 1, so each opener's bid of a 6 is false.
    let scene = cups(...Array(seats).fill([1]));
    for (let seat = 0; seat < seats - 1; seat++) {
      scene = scene
        .expectToMove(seat)
        .when(seat, bid(1, 6))
        .when(seat + 1, challenge, { chance: Array(seats).fill(0) });
    }
    scene.expectResult({ ranks: Array.from({ length: seats }, (_, seat) => seats - seat) });
  });

  it('counts every cup, and passes over a seat with no dice', () => {
    const state = { dice: [[5, 1], [], [2, 2], [5]], turn: 0, bid: null, showdown: null, out: [1] };
    const start = given(liarsDice, state, { seats: 4 }).expectIllegal(0, bid(6, 1));
    const loserOf = (count) => start.when(0, bid(count, 5)).when(2, challenge).state.showdown.loser;
    expect([loserOf(2), loserOf(3)]).toEqual([2, 0]);
  });

  it('still fits the matches that were stored when the game had only two seats', () => {
    const lines = readFileSync('test/support/games/liars-dice-for-two.jsonl', 'utf8').trim();
    const exports = lines.split('\n').map((line) => JSON.parse(line));
    expect(exports.map(({ formatVersion }) => formatVersion)).toEqual([1, 3]);
    expect(verify(exports[0], { games: [liarsDice] }).status).toBe('holds');
    // A fold compares the hash of each position, the last one with its result.
    for (const { events } of exports)
      expect(fold(new Rulebook([adapted(liarsDice)]), events).progress.status).toBe('finished');
  });
});

const split = (text: string) => text.split(' ').filter(Boolean);

describe('Hearts', () => {
  const play = (card: string) => ({ type: 'play', card });
  const pass = (card: string) => ({ type: 'pass', card });
  /** South is to lead, after so many cards that were worth nothing. */
  const holding = (hands: string[], { gone = 4, ...more } = {}) =>
    given(hearts, {
      ...givenStart(hearts).state,
      hands: hands.map(split),
      turn: 0,
      played: Array(gone).fill('3♣'),
      ...more,
    });
  const trick = (scene, cards: string) =>
    split(cards).reduce((next, card, seat) => next.when(seat, play(card)), scene);

  it('passes three cards to the left at once, in secret, and then the two of clubs leads', () => {
    // Unshuffled, each seat holds one suit.
    let scene = givenStart(hearts, { chance: Array(52).fill(0) }).expectToMove(0, 1, 2, 3);
    for (const [seat, suit] of [...'♣♦♠♥'].entries()) {
      expect(scene.view(seat).hand).toHaveLength(13);
      for (const rank of '234') scene = scene.when(seat, pass(rank + suit));
    }
    scene.expectToMove(1).expectLegalMoves(1, [play('2♣')]);
    expect(scene.view(0).hand.slice(-4)).toEqual(split('A♣ 2♥ 3♥ 4♥'));
    expect(scene.view(null)).toMatchObject({ hand: null, passed: null, held: [13, 13, 13, 13] });
    expect(hearts.describeMove(hearts.showMove(pass('2♣')))).toBe('pass a card');
  });

  it('follows suit, and gives the trick and its points to the highest card of that suit', () => {
    const start = holding(['5♦ 2♠', '4♣ K♦', 'Q♠ A♣', 'A♥ 3♠']);
    start.when(0, play('5♦')).expectLegalMoves(1, [play('K♦')]);
    trick(start, '5♦ K♦ Q♠ A♥')
      .expectState({ points: [0, 14, 0, 0] })
      .expectToMove(1);
  });

  it('says how cards are passed, and draws who took the last trick', () => {
    expect(hearts.rules.join(' ')).toContain('three cards to the left, one at a time');
    const start = holding(['5♦ 2♠', '4♣ K♦', 'Q♠ A♣', 'A♥ 3♠']);
    expect(hearts.draw(start.view(0))).not.toContain('taken by');
    const next = trick(start, '5♦ K♦ Q♠ A♥').when(1, play('4♣'));
    expect(hearts.draw(next.view(0))).toContain('Last:  S 5♦  W K♦  N Q♠  E A♥  taken by West\n');
  });

  it('allows no points in the first trick, unless a hand has nothing else', () => {
    const led = holding(['2♣', 'Q♠ 4♥ 9♦', 'Q♥ K♥', '3♣'], { gone: 0 }).when(0, play('2♣'));
    led
      .expectLegalMoves(1, [play('9♦')])
      .when(1, play('9♦'))
      .expectLegalMoves(2, [play('Q♥'), play('K♥')]);
  });

  it('allows no lead of a heart until one has been played, or nothing else is left', () => {
    const others = ['2♦', '3♦', '4♦'];
    holding(['5♥ 5♦', ...others]).expectLegalMoves(0, [play('5♦')]);
    holding(['5♥', ...others]).expectLegalMoves(0, [play('5♥')]);
    holding(['5♥ 5♦', ...others], { played: split('3♣ 4♣ 5♣ 2♥') }).when(0, play('5♥'));
  });

  it.each([
    [[0, 0, 0, 22], { ranks: [3, 1, 1, 4], scores: [4, 0, 0, 22] }],
    [[22, 0, 0, 0], { ranks: [1, 2, 2, 2], scores: [0, 26, 26, 26], text: 'South shot the moon' }],
  ])('ranks by fewest points when South adds four to %j', (points, result) => {
    trick(holding(['A♥', '2♥', '3♥', '4♥'], { gone: 48, points }), 'A♥ 2♥ 3♥ 4♥').expectResult(
      result,
    );
  });
});

describe('partnership dominoes', () => {
  const lay = (tile: string, on?: number) => ({ type: 'lay', tile, on });
  const knock = { type: 'knock' };
  const holding = (...hands: string[]) =>
    given(dominoes, { hands: hands.map(split), laid: [], ends: [6, 5], turn: 0, knocks: 0 });

  it('deals seven tiles each, and shows none to a partner', () => {
    const start = givenStart(dominoes);
    expect(new Set(start.state.hands.flat()).size).toBe(28);
    expect(start.legalMoves(0)).toHaveLength(7);
    expect(JSON.stringify(start.view(2))).not.toMatch(new RegExp(start.state.hands[0].join('|')));
  });

  it('adds a tile to an end that it matches, and knocks only with none', () => {
    holding('5-6 1-6 0-0', '2-2 6-6', '3-3', '4-4')
      .expectLegalMoves(0, [lay('5-6', 5), lay('5-6', 6), lay('1-6', 6)])
      .when(0, lay('1-6', 6))
      .expectState({ ends: [1, 5] })
      .expectLegalMoves(1, [knock]);
  });

  it('is won by the team of whoever goes out, for the pips of the other', () => {
    holding('1-6', '0-1', '4-4', '1-2')
      .when(0, lay('1-6', 6))
      .expectResult({ ranks: [1, 2, 1, 2], scores: [4, 0, 4, 0], text: 'South went out' });
  });

  it.each([
    ['1-2', { ranks: [2, 1, 2, 1], scores: [0, 8, 0, 8] }],
    ['3-4', { ranks: [1, 1, 1, 1] }],
  ])('is won by fewer pips when all knock, and East holds %s', (east, result) => {
    [0, 1, 2, 3]
      .reduce((scene, seat) => scene.when(seat, knock), holding('0-0', '0-1', '4-4', east))
      .expectResult({ ...result, text: 'Blocked' });
  });
});

describe('shut the box', () => {
  const shut = (...tiles: number[]) => ({ type: 'shut', tiles });

  it('shuts any open tiles that add up to the dice', () => {
    givenStart(shutTheBox, { chance: [1, 3] })
      .expectLegalMoves(0, [shut(6), shut(1, 5), shut(2, 4), shut(1, 2, 3)])
      .when(0, shut(1, 5), { chance: [0, 4] })
      .expectLegalMoves(0, [shut(6), shut(2, 4)]);
  });

  it('is won with the last tile, and lost when none fits', () => {
    const scene = (open: number[]) => given(shutTheBox, { open, dice: [3, 4] });
    scene([7])
      .when(0, shut(7))
      .expectResult({ ranks: [1], scores: [45] });
    scene([7, 9])
      .when(0, shut(7), { chance: [0, 0] })
      .expectResult({ ranks: [2], scores: [36] });
  });
});

describe('hidden word', () => {
  const guess = (word: string) => ({ type: 'guess', word });
  const hiding = (secret: string, seats = 1) =>
    given(hiddenWord, { secret, guesses: [], seats }, { seats });

  it.each([
    ['bread', 'beard', '●○○○●'],
    ['alarm', 'allow', '●●···'],
    ['cheap', 'agree', '○··○·'],
  ])('marks each letter of %s once, for the guess %s', (secret, word, marks) => {
    hiding(secret)
      .when(0, guess(word))
      .expectView(null, { guesses: [{ word, marks }], seats: 1 });
  });

  it('takes any new word of the list, however it is typed', () => {
    hiding('bread')
      .expectIllegal(0, guess('bred'), 'five letters')
      .expectIllegal(0, guess('zzzzz'), 'not in the word list')
      .when(0, guess(' Chess '))
      .expectIllegal(0, guess('chess'), 'has been tried');
  });

  it('is won by whoever finds the word', () => {
    hiding('bread', 3)
      .when(0, guess('chess'))
      .when(1, guess('bread'))
      .expectResult({ ranks: [2, 1, 2], text: 'The word was “bread”' });
  });

  it.each([
    [1, [2]],
    [4, [1, 1, 1, 1]],
  ])('has no winner among %i after six guesses', (seats, ranks) => {
    split('about above actor admit adopt adult')
      .reduce((scene, word, n) => scene.when(n % seats, guess(word)), hiding('bread', seats))
      .expectResult({ ranks });
  });
});
