import { below, fastRandom, type Random, type Seat } from '#match';
import { type ForwardModel, type Limits, search } from './index.js';

type Move = { type: string };
/** A game as a tree: a result, a throw of the dice, or each seat's choices. */
type Spot =
  | { winner: Seat | null }
  | { ranks: number[] }
  | { oneOf: Spot[] }
  | { seats: Seat[]; moves: (seat: Seat) => Record<string, () => Spot> };

const [WIN, LOSS, DRAW] = [{ winner: 0 }, { winner: 1 }, { winner: null }] as const;
const oneOf = (...spots: Spot[]): Spot => ({ oneOf: spots });
const turn = (seat: Seat, next: Record<string, Spot>): Spot => {
  const moves = Object.fromEntries(Object.entries(next).map(([type, to]) => [type, () => to]));
  return { seats: [seat], moves: () => moves };
};
/** Keeps a result from being immediate. */
const later = (spot: Spot) => turn(1, { on: spot });

/** Each seat picks a sign, in any order. */
function atOnce(
  signs: string[][],
  outcome: (picks: string[]) => Spot,
  picks = signs.map(() => ''),
): Spot {
  const seats = [...signs.keys()].filter((seat) => !picks[seat]);
  if (seats.length === 0) return outcome(picks);
  const moves = (seat: Seat) =>
    Object.fromEntries(
      signs[seat].map((sign) => [sign, () => atOnce(signs, outcome, picks.with(seat, sign))]),
    );
  return { seats, moves };
}

function modelOf(start: Spot, random: Random): ForwardModel<Spot, Move> {
  const settled = (spot: Spot): Spot =>
    'oneOf' in spot ? settled(spot.oneOf[below(random, spot.oneOf.length)]) : spot;
  return {
    imagine: () => settled(start),
    toMove: (spot) => spot.seats,
    legalMoves: (spot, seat) => Object.keys(spot.moves(seat)).map((type) => ({ type })),
    play(spot, seat, { type }) {
      if (!spot.seats.includes(seat)) throw new Error('That seat is not to move.');
      return settled(spot.moves(seat)[type]());
    },
    result: (spot) => ('seats' in spot ? null : spot),
  };
}

/** What seat 0 chooses, over ten seeds. */
function choices(start: Spot, limits: Partial<Limits> = {}, real?: string[], more = {}): string[] {
  const chosen = Array.from({ length: 10 }, (_, seed) => {
    const random = fastRandom(seed);
    const model = { ...modelOf(start, random), ...more };
    const legalMoves = real?.map((type) => ({ type })) ?? model.legalMoves(model.imagine(), 0);
    const all = { steps: 4000, milliseconds: Infinity, ...limits };
    const move = search(model, { seat: 0, legalMoves }, all, random);
    expect(legalMoves).toContain(move);
    return move.type;
  });
  return [...new Set(chosen)].sort();
}

describe('the search', () => {
  it('expects the best reply, and not the average one', () => {
    const trap = turn(1, { a: WIN, b: WIN, c: WIN, d: LOSS });
    expect(choices(turn(0, { trap, safe: DRAW }))).toEqual(['safe']);
  });

  it('knows when a seat moves twice running', () => {
    const again = turn(0, { a: LOSS, b: LOSS, c: LOSS, d: WIN });
    expect(choices(turn(0, { again, safe: DRAW }))).toEqual(['again']);
  });

  it('weighs chance by its odds', () => {
    const bets = { long: oneOf(WIN, LOSS, LOSS), short: oneOf(WIN, WIN, WIN, LOSS), none: DRAW };
    expect(choices(turn(0, bets))).toEqual(['short']);
  });

  it('does not count on knowing later what is hidden now', () => {
    const world = (a: Spot, b: Spot, c: Spot) =>
      turn(0, { guess: turn(0, { a, b, c }), safe: DRAW });
    const start = oneOf(world(WIN, LOSS, LOSS), world(LOSS, WIN, LOSS), world(LOSS, LOSS, WIN));
    expect(choices(start)).toEqual(['safe']);
  });

  describe('when both seats move at once', () => {
    const PLACES = ['a', 'b', 'c', 'd'];
    const hideAndSeek = (found: Spot, missed: Spot) =>
      atOnce([PLACES, PLACES], ([mine, theirs]) => (mine === theirs ? found : missed));

    it('does not expect to see the other move', () => {
      expect(choices(turn(0, { seek: hideAndSeek(WIN, LOSS), safe: DRAW }))).toEqual(['safe']);
    });

    it('does not expect its own move to be seen', () => {
      expect(choices(turn(0, { hide: hideAndSeek(LOSS, WIN), safe: DRAW }))).toEqual(['hide']);
    });

    it('varies its choice', () => {
      expect(choices(hideAndSeek(LOSS, WIN)).length).toBeGreaterThan(2);
    });

    it('allows for a first move that ends the match', () => {
      const race: Spot = { seats: [0, 1], moves: () => ({ a: () => LOSS, b: () => DRAW }) };
      expect(choices(race)).toEqual(['b']);
    });
  });

  it('judges a reply by how often it is possible', () => {
    const rarely = turn(1, { miss: WIN, hit: LOSS });
    const usually = turn(1, { miss: WIN });
    const bold = oneOf(rarely, usually, usually, usually);
    expect(choices(turn(0, { bold, safe: DRAW }))).toEqual(['bold']);
  });

  it('answers with a real move, whatever the imagined states allow', () => {
    const start = oneOf(turn(0, { unreal: WIN, bad: LOSS }), turn(0, { good: DRAW, bad: LOSS }));
    expect(choices(start, {}, ['good', 'bad'])).not.toContain('unreal');
    expect(choices(WIN, {}, ['a', 'b'])).toEqual(['a', 'b']);
    expect(choices(turn(0, {}), {}, ['a', 'b'])).toEqual(['a', 'b']);
  });

  it('takes an immediate win among thousands of moves, even with no time to think', () => {
    const moves = Array.from({ length: 2000 }, (_, n) => [`m${n}`, n === 1234 ? WIN : later(WIN)]);
    const start = turn(0, Object.fromEntries(moves));
    const random = fastRandom(1);
    const model = modelOf(start, random);
    const choice = { seat: 0, legalMoves: model.legalMoves(start, 0) } as const;
    const limits = { steps: 0, milliseconds: Infinity, spent: () => 1 };
    expect(search(model, choice, limits, random)).toEqual({ type: 'm1234' });
  });

  it('does not take a likely win for a sure one', () => {
    const gamble = oneOf(WIN, WIN, WIN, LOSS);
    expect(choices(turn(0, { gamble, sure: later(WIN) }))).toEqual(['sure']);
  });

  it('prefers the shorter way to a win', () => {
    const slow = Array.from({ length: 20 }).reduce<Spot>(later, WIN);
    expect(choices(turn(0, { slow, quick: later(WIN) }))).toEqual(['quick']);
  });

  it('counts play that never ends as a draw', () => {
    const endless: Spot = { seats: [1], moves: () => ({ on: () => endless }) };
    expect(choices(turn(0, { endless, lose: LOSS }))).toEqual(['endless']);
    expect(choices(turn(0, { endless, win: later(WIN) }))).toEqual(['win']);
  });
});

describe('the search at other tables', () => {
  const ranked = (...ranks: number[]): Spot => ({ ranks });
  const choicesAt = (teams: number[], start: Spot) => choices(start, {}, undefined, { teams });

  it('counts on its team-mate, and on nobody else', () => {
    const leftTo = (seat: Seat) => turn(seat, { a: { winner: 2 }, b: LOSS, c: LOSS, d: LOSS });
    const start = turn(0, { mate: leftTo(2), opponent: leftTo(3), safe: DRAW });
    expect(choicesAt([0, 1, 0, 1], start)).toEqual(['mate']);
    expect(choicesAt([0, 1, 2, 3], start)).toEqual(['safe']);
  });

  it('expects each seat to play for itself, and not against the searcher', () => {
    const trust = turn(1, { own: ranked(2, 1, 3, 4), spite: ranked(4, 2, 1, 3) });
    expect(choicesAt([0, 1, 2, 3], turn(0, { trust, third: ranked(3, 1, 2, 4) }))).toEqual([
      'trust',
    ]);
  });

  it('prefers first place alone to a shared one, and that to second', () => {
    const [alone, shared, second] = [ranked(1, 2, 2), ranked(1, 1, 3), ranked(2, 1, 3)].map(later);
    expect(choicesAt([0, 1, 2], turn(0, { alone, shared, second }))).toEqual(['alone']);
    expect(choicesAt([0, 1, 2], turn(0, { shared, second }))).toEqual(['shared']);
  });

  it.each([[[0]], [[0, 0, 0]]])('plays to win as the sole team %j', (teams) => {
    const [won, lost] = [1, 2].map((rank) => ranked(...teams.map(() => rank)));
    const far = turn(teams.length - 1, { a: lost, b: lost, c: won });
    const start = turn(0, { far, coin: oneOf(won, lost), nobody: DRAW });
    expect(choicesAt(teams, start)).toEqual(['far']);
  });

  it('does not expect to see the moves of three others who move at once', () => {
    const signs = Array.from({ length: 4 }, () => ['a', 'b', 'c']);
    const seek = atOnce(signs, (picks) => (picks[0] === picks[3] ? WIN : { winner: 3 }));
    const start = turn(0, { seek, coin: oneOf(WIN, WIN, { winner: 3 }) });
    expect(choicesAt([0, 1, 2, 3], start)).toEqual(['coin']);
  });

  it.each([
    ['at once', WIN],
    ['later', later(WIN)],
  ])('weighs its real examples, whichever an imagined state lists, to win %s', (_, good) => {
    const start = turn(0, { good, bad: later(LOSS), other: later(DRAW) });
    const legalMoves = (spot: Spot, seat: Seat) => [{ type: seat === 0 ? 'other' : 'on' }];
    expect(choices(start, {}, ['bad', 'good'], { listsExamples: true, legalMoves })).toEqual([
      'good',
    ]);
  });
});
