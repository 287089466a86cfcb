import { z } from 'zod';
import { relay } from '../../../../test/support/own-games.js';
import { Mistake } from './plan.js';
import { selfPlay } from './self-play.js';

/** The check's totals or its mistake, and what it told its monitor. The clock stands still. */
function checked(game, plan = {}) {
  const heard = { seats: [], survived: [], moves: [] };
  const monitor = {
    watch: (_, call) => call(),
    watchMove: (calls) => calls(),
    seated: (seats) => heard.seats.push(seats),
    match: (seed) => Object.assign(heard, { seed, moves: [] }),
    moves: (keep, add) => heard.moves.splice(keep, Infinity, ...add),
    sampled: (sample) => Object.assign(heard, { sample }),
    survived: ({ member }) => heard.survived.push(member),
    seconds: () => 0,
  };
  try {
    const whole = { seed: '1', matches: 1, seconds: 1, options: {}, ...plan };
    const totals = selfPlay(game, whole, monitor);
    return { ...heard, totals, mistake: 'none' };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { ...heard, mistake: `${error.member}: ${error.cause.message}` };
  }
}

describe('the numbers of seats', () => {
  it('are each tried, or the one that is asked for', () => {
    expect(checked(relay)).toMatchObject({
      seats: [1, 2, 3, 4, 5, 6, 7, 8],
      totals: { matches: 8, seats: { min: 1, max: 8 }, notes: [] },
    });
    expect(checked(relay, { seats: 5 }).seats).toEqual([5]);
  });

  it.each([false, true])('show a mistake that only one of them has (briefly: %s)', (brief) => {
    const { seats, mistake } = checked(
      { ...relay, toMove: ({ seats }) => [seats === 7 ? 7 : 0] },
      { brief },
    );
    expect([seats.at(-1), mistake]).toEqual([7, expect.stringMatching(/^toMove: .*0 to 6/)]);
  });

  it('give a sample for an opponent, a team-mate and a spectator', () => {
    const { sample } = checked({ ...relay, teams: () => [0, 0, 0, 1] }, { seats: 4 });
    expect(sample.sights.map(({ viewer, isTeamMate }) => [viewer, isTeamMate])).toEqual([
      [3, false],
      [1, true],
      [null, false],
    ]);
  });
});

let calls = 0;
const run = z.object({ type: z.literal('run'), pace: z.int() });
const secretly = { view: ({ legs }) => ({ legs }), showMove: ({ type }) => ({ type }) };

it.each([
  [/^teams: It gave two answers/, { teams: () => [calls++, -1, -2] }],
  [
    /^legalMoves: It lists .* turns down \(pace: /,
    { moveSchema: run.extend({ pace: z.string() }) },
  ],
  [
    /^legalMoves: It lists .* turns into .*"lane":1/,
    { moveSchema: run.extend({ lane: z.int().default(1) }) },
  ],
  [
    /^legalMoves: Its example .* by refuse \(Too fast\.\)/,
    { moveSchema: run, refuse: () => 'Too fast.' },
  ],
  [
    /^legalMoves: Its example .* by moveSchema \(pace: .*its own output/,
    { moveSchema: run.extend({ pace: z.int().transform(String) }), refuse: () => null },
  ],
  [
    /^describeMove: It says "at undefined" of \{"type":"run"\}, which is all that showMove leaves/,
    { ...secretly, describeMove: ({ pace }) => `at ${pace}` },
  ],
  [/^describeMove: .*toFixed/, { ...secretly, describeMove: ({ pace }) => pace.toFixed() }],
])('finds %s', (says, members) => {
  expect(checked({ ...relay, ...members }, { seats: 3 }).mistake).toMatch(says);
});

it('finds a moveSchema that remembers', () => {
  const sent = new Set();
  const moveSchema = run.refine(({ pace }) => pace < 3 || (!sent.has(pace) && !!sent.add(pace)));
  expect(checked({ ...relay, moveSchema, refuse: () => null }, { seats: 3 }).mistake).toMatch(
    /^moveSchema: It gave two answers/,
  );
});

/** Three seats guess at a secret. The only example is to pass, so none gives the secret away. */
const guessing = ({ draw, fields, refuse = () => null, ...members }) => ({
  id: 'guessing',
  name: 'Guessing',
  seats: 3,
  moveSchema: z.discriminatedUnion('type', [
    z.object({ type: z.literal('pass') }),
    z.object({ type: z.literal('guess'), ...fields }),
  ]),
  setUp: (_, chance) => ({ secret: draw(chance), turn: 0 }),
  toMove: ({ turn }) => [turn % 3],
  legalMoves: () => [{ type: 'pass' }],
  refuse: (state, _, move) => (move.type === 'pass' ? null : refuse(state.secret, move)),
  play: (state) => ({ ...state, turn: state.turn + 1 }),
  result: ({ turn }) => (turn < 6 ? null : { winner: null }),
  view: ({ turn }) => ({ turn }),
  imagine: ({ turn }, _, chance) => ({ secret: draw(chance), turn }),
  ...members,
});

const several = (length, item) => Array.from({ length }, item);
const letters = (chance) => several(6, () => chance.pick([...'abcdefghijklm']));
const NUMBER = { draw: (chance) => chance.int(1e9), fields: { n: z.int() } };
const WORD = { draw: (chance) => letters(chance).join(''), fields: { word: z.string() } };
const SPOT = { x: z.int().min(0).max(999), y: z.int().min(0).max(999) };
const unless = (isRight) => (isRight ? null : 'No.');

describe.each([
  ['a wrong number', NUMBER, (secret, { n }) => unless(n === secret)],
  ['the right number', NUMBER, (secret, { n }) => unless(n !== secret)],
  ['a wrong word', WORD, (secret, { word }) => unless(word === secret)],
  ['a clue that holds the word', WORD, (secret, { word }) => unless(!word.includes(secret))],
  ['in words that name the secret', WORD, (secret, { word }) => (word ? null : `Try ${secret}.`)],
  [
    'a word that is kept as letters',
    { ...WORD, draw: letters },
    (secret, { word }) => unless(word === secret.join('')),
  ],
  [
    'a wrong code',
    {
      draw: (chance) => several(6, () => chance.int(10)),
      fields: { code: z.array(z.int()).length(6) },
    },
    (secret, { code }) => unless(String(code) === String(secret)),
  ],
  [
    'the place of a mine',
    { draw: (chance) => ({ x: chance.int(1000), y: chance.int(1000) }), fields: SPOT },
    (mine, { x, y }) => unless(x !== mine.x || y !== mine.y),
  ],
  [
    'the place of a mine in a grid',
    {
      draw(chance) {
        const mine = chance.int(400);
        return several(20, (_, y) => several(20, (_, x) => y * 20 + x === mine));
      },
      fields: SPOT,
    },
    (grid, { x, y }) => unless(!grid[y]?.[x]),
  ],
])('a game that refuses %s', (_, secret, refuse) => {
  it.each(['1', '2', '3'])('is caught from seed %s', (seed) => {
    expect(checked(guessing({ ...secret, refuse }), { seed }).mistake).toMatch(
      /^refuse: It depends on what seat \d cannot see\. Sent \{.*"guess".* a wrong guess is a legal move/,
    );
  });
});

describe('a game that checks its moves', () => {
  it.each([NUMBER, WORD])('passes if it refuses by what the seat sees', (secret) => {
    const refuse = (_, { n, word }) => unless(n % 2 === 0 || word?.length === 6);
    expect(checked(guessing({ ...secret, refuse }))).toMatchObject({ totals: { notes: [] } });
  });

  it('is caught again from the seed that is named, with the move last', () => {
    const game = guessing({ ...NUMBER, refuse: (secret, { n }) => unless(n !== secret || n % 7) });
    const { seed, moves, mistake } = checked(game);
    expect(mistake).toContain(`"n":${moves.at(-1).move.n}`);
    expect(checked(game, { seed })).toMatchObject({ seed, moves, mistake });
  });

  it('is caught by its examples alone, where its schema has no JSON Schema', () => {
    const { moveSchema, ...game } = guessing({
      ...WORD,
      refuse: (secret, { word }) => unless(word !== secret),
    });
    const { validate } = moveSchema['~standard'];
    const legalMoves = () => [{ type: 'guess', word: 'hello' }];
    const bare = { ...game, legalMoves, moveSchema: { '~standard': { validate } } };
    expect(checked(bare).mistake).toMatch(/^refuse: It depends/);
  });

  it.each([
    ['among', ({ secret }) => [secret, 1].sort()],
    ['in the order of', ({ secret }) => [0, 1, 2, 3].map((n) => (n + secret) % 4)],
  ])('is caught with the secret %s its examples', (_, numbers) => {
    const legalMoves = (state) => numbers(state).map((n) => ({ type: 'guess', n }));
    expect(checked(guessing({ ...NUMBER, legalMoves })).mistake).toMatch(
      /^legalMoves: Its examples depend on what seat \d cannot see/,
    );
  });

  it('gets a note if it has a view and no imagine', () => {
    expect(checked(guessing({ ...NUMBER, imagine: undefined })).totals.notes).toEqual([
      expect.stringMatching(/has refuse and a view but no imagine/),
    ]);
  });

  it.each([
    ['refuse', { refuse: (_, { word }) => unless(word[0].trim()) }],
    [
      'play',
      { play: (state, _, { word = 'x' }) => ({ ...state, turn: state.turn + word[0].length }) },
    ],
  ])('is caught if %s throws on a move that is no example, and still served', (member, members) => {
    const game = guessing({ ...WORD, fields: { word: z.string().max(1) }, ...members });
    expect(checked(game).mistake).toMatch(new RegExp(`^${member}: Cannot read`));
    expect(checked(game, { brief: true })).toMatchObject({ mistake: 'none', survived: [member] });
  });
});
