import { z } from 'zod';
import { MoveForm } from '../../play/form/move-form.js';
import { MoveLines } from '../../play/form/move-lines.js';
import { choicesOf, narrowed } from './choices.js';
import { typedMove } from './typed-move.js';

/** Moves that are shown as these texts. It gives the text of the one that a line plays. */
function shownAs(...texts) {
  const moves = texts.map((_, index) => ({ type: 'play', id: `move-${index}` }));
  const choices = choicesOf(moves, true, { texts });
  return (line) => texts[moves.indexOf(typedMove(line, choices))];
}

describe('a move in the words of its game', () => {
  const chess = shownAs('Nf3', 'bxc3', 'Bxc3', 'O-O', 'Q♠');

  it.each([
    ['Nf3', 'Nf3'],
    ['nf3', 'Nf3'],
    ['o-o', 'O-O'],
    ['bxc3', 'bxc3'],
    ['Bxc3', 'Bxc3'],
    ['BXC3', undefined],
    ['q♠\uFE0F', 'Q♠'],
    ['qs', 'Q♠'],
    ['2', 'bxc3'],
  ])('is played by %j', (line, played) => expect(chess(line)).toBe(played));

  it('is never mistaken for a number in the menu', () => {
    const pits = shownAs('4', '1', 'pass');
    expect(['4', '1', '2', '3', '#1', '#3'].map(pits)).toEqual([
      '4',
      '1',
      undefined,
      undefined,
      '4',
      'pass',
    ]);
  });

  it('comes before a command, unless that is the way out or has a slash', () => {
    const cards = shownAs('Q', 'draw', 'rules', 'resign');
    expect(['Q', 'draw', 'Rules', '4'].map(cards)).toEqual(['Q', 'draw', 'rules', 'resign']);
    for (const line of ['q', '/rules', 'resign', 'RESIGN']) expect(cards(line)).toBeUndefined();
  });

  it('goes by the number that is shown, and not by the one inside it', () => {
    const moves = [0, 3].map((column) => ({ type: 'drop', column }));
    const choices = choicesOf(moves, true, { texts: ['column 1', 'column 4'] });
    const played = (line) => typedMove(line, choices)?.column;
    expect(['4', 'column 4', 'column 3', '3'].map(played)).toEqual([3, 3, undefined, undefined]);
  });

  it('is found by its start', () => {
    const choices = choicesOf([{ type: 'a' }, { type: 'b' }], false, { texts: ['Nf3+', 'e4'] });
    expect(narrowed('nf3', choices).map(({ words }) => words)).toEqual(['Nf3+']);
  });
});

describe('a move that its game checks', () => {
  const typing = (schema, example, text, takesNumbers = false) => {
    const lines = new MoveLines(z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }));
    return (line) =>
      typedMove(line, choicesOf([example], false, { texts: [text], takesNumbers }), lines);
  };
  const guess = (word) => ({ type: 'guess', word });
  const pass = z.object({ type: z.literal('pass') });
  const word = typing(
    z.union([z.object({ type: z.literal('guess'), word: z.string() }), pass]),
    guess('crane'),
    'CRANE',
  );

  it.each([
    ['slate', guess('slate')],
    ['Deep  Sea', guess('Deep  Sea')],
    ['CRANE', guess('crane')],
    ['Crane', guess('Crane')],
    ['1', guess('crane')],
    ['guess board', guess('board')],
    ['guess guess', guess('guess')],
    ['pass', { type: 'pass' }],
    ['pass the salt', guess('pass the salt')],
    ['{"type": "guess", "word": ""}', guess('')],
    ['guess', expect.any(MoveForm)],
    ['move', expect.any(MoveForm)],
  ])('is read from %j', (line, move) => expect(word(line)).toEqual(move));

  it.each(['', 'board', 'Rules', 'offer draw', '7', '/hlep', '{"type":'])('is not %j', (line) =>
    expect(word(line)).toBeUndefined(),
  );

  it('takes a bare number for the value, and a # for an example', () => {
    const bid = (amount) => ({ type: 'bid', amount });
    const schema = z.object({ type: z.literal('bid'), amount: z.int().max(99) });
    const typed = typing(schema, bid(50), 'bid 50', true);
    expect(['1', '#1', '100'].map(typed)).toEqual([bid(1), bid(50), undefined]);
  });

  it('takes a word for each field, and otherwise asks', () => {
    const schema = z.object({
      type: z.literal('fire'),
      row: z.int(),
      side: z.enum(['port', 'aft']),
    });
    const typed = typing(schema, { type: 'fire', row: 0, side: 'aft' }, 'a shot');
    expect(typed('fire 3 port')).toEqual({ type: 'fire', row: 3, side: 'port' });
    for (const line of ['fire', 'fire 3', 'fire 3 port now'])
      expect(typed(line)).toBeInstanceOf(MoveForm);
  });
});

describe('a checked move on one line', () => {
  const schema = z.object({ type: z.literal('clue'), text: z.string(), count: z.int().max(4) });
  const typed = (line) => new MoveLines(z.toJSONSchema(schema)).named(line);

  it('takes a text of several words in quotes', () => {
    expect(typed('clue "big cat" 2')).toEqual({ type: 'clue', text: 'big cat', count: 2 });
  });

  it.each([
    ['clue big cat 2', /"cat" will not do for count/i],
    ['clue cat 9', /"9" will not do for count/i],
    ['clue cat 2 3', /too many words/],
    ['clue cat', /count is missing/i],
  ])('says why %j is not enough, and asks', (line, why) => expect(typed(line).notice).toMatch(why));
});
