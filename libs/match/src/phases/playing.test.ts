import { rpsls } from '#rpsls';
import pairs from '../../../../test/support/games/party-pairs.mjs';
import party from '../../../../test/support/games/party.mjs';
import { tableOf } from '../../../../test/support/own-games.js';
import { computer, players, START, Table } from '../../../../test/support/rules.js';
import { computerTurn, runsOutAt, summarize, viewerOf } from '../index.js';

const pick = (number) => ({ type: 'pick', number });
const resign = (seat) => ({ type: 'resign', seat });
const draw = (seat) => ({ type: 'offer-draw', seat });
const at = (seconds) => new Date(START + seconds * 1000).toISOString();
const table = (seats, plan, game = party) =>
  tableOf(game, { seats: Number.isInteger(seats) ? players(seats) : seats, ...plan });
const shown = ({ game, match }, seat = null) => summarize(game, match, viewerOf(match, seat));

/** Each seat always picks its number. */
function playOut(match, numbers) {
  while (match.toMove.length > 0) match.move(match.toMove[0], pick(numbers[match.toMove[0]]));
  return match.result;
}

describe('a result', () => {
  it('has the ranks and scores of the game, and the seat that alone has won', () => {
    expect(playOut(table(3), [1, 4, 2])).toEqual({
      winner: 1,
      reason: 'played',
      ranks: [3, 1, 2],
      scores: [2, 8, 4],
    });
  });

  it('has no winner if a team has won', () => {
    expect(playOut(table(4, {}, pairs), [1, 4, 2, 1])).toMatchObject({
      winner: null,
      ranks: [2, 1, 2, 1],
      text: 'Counted up',
    });
  });
});

it.each([
  [true, 'four people', table(4)],
  [false, 'a solo player', table(1)],
  [false, 'a sole team', table(2, {}, pairs)],
  [false, 'a computer among people', table([...players(3), computer()])],
  [
    true,
    'a bank of ten seconds',
    table(2, { turnSeconds: null, clock: { bankSeconds: 10, incrementSeconds: 0 } }),
  ],
  [
    false,
    'a bank of nine',
    table(2, { turnSeconds: null, clock: { bankSeconds: 9, incrementSeconds: 9 } }),
  ],
])('rated is %s for %s', (rated, _, { match }) => {
  expect(match.setup.rated).toBe(rated);
});

describe('when one player leaves', () => {
  it('the basic computer plays their seat, with no clock, and they rank last', () => {
    const match = table(3);
    expect(match.act(resign(0))).toEqual([
      { type: 'PlayerResigned', seat: 0 },
      { type: 'TurnChanged', toMove: [0], deadline: null },
    ]);
    expect(computerTurn(match.game, match.match, 0).level).toBe('basic');
    expect(shown(match, 0)).toMatchObject({ left: [0], legalMoves: [] });
    expect(match.act(resign(0))).toBe('already-left');
    expect(playOut(match, [4, 1, 2])).toMatchObject({ winner: 2, ranks: [3, 2, 1] });
  });

  it('out of turn, the seat that is to move gains no time', () => {
    const match = table(3);
    match.now += 20_000;
    expect(match.act(resign(2)).at(-1)).toEqual({
      type: 'TurnChanged',
      toMove: [0],
      deadline: at(60),
    });
  });

  it('on time, the others play on', () => {
    const match = table(4);
    match.now += 60_000;
    expect(match.act({ type: 'run-out' }).map(({ type }) => type)).toEqual([
      'TurnTimedOut',
      'TurnChanged',
    ]);
    expect(match.move(0, pick(1)).at(-1).deadline).toBe(at(120));
  });

  it('they rank below the losers even if their team wins', () => {
    const match = table(4, {}, pairs);
    match.act(resign(0));
    expect(playOut(match, [4, 1, 4, 1])).toMatchObject({ winner: 2, ranks: [3, 2, 1, 2] });
  });

  it.each([
    ['one seat is left', table(3), [1, 0], [2, 3, 1]],
    ['one team is left', table(4, {}, pairs), [0, 2], [3, 1, 2, 1]],
    ['only computers are left', table([...players(1), computer(), computer()]), [0], [3, 1, 1]],
    ['a solo player has gone', table(1), [0], [2]],
    ['all of a sole team have gone', table(2, {}, pairs), [1, 0], [2, 3]],
    ['a sole team has only a computer', table([...players(1), computer()], {}, pairs), [0], [3, 2]],
  ])('the match ends early once %s', (_, match, leavers, ranks) => {
    for (const seat of leavers) {
      expect(match.result).toBeUndefined();
      match.act(resign(seat));
    }
    expect(match.result).toMatchObject({ reason: 'resigned', ranks });
  });
});

describe('seats that move at once', () => {
  it('share a deadline until the last has moved', () => {
    const match = table(4, { options: { atOnce: true } });
    const deadlines = [2, 0, 3, 1].map((seat) => {
      match.now += 10_000;
      return match.move(seat, pick(1)).at(-1).deadline;
    });
    expect(deadlines).toEqual([at(60), at(60), at(60), at(100)]);
  });

  it('draw if all run out of time', () => {
    const match = table(5, { options: { atOnce: true } });
    match.now += 60_000;
    expect(match.act({ type: 'run-out' }).at(-1)).toMatchObject({
      winner: null,
      ranks: [1, 1, 1, 1, 1],
    });
  });
});

describe('a time bank', () => {
  const clock = { bankSeconds: 60, incrementSeconds: 5 };
  const banked = (seats, plan) => table(seats, { turnSeconds: null, clock, ...plan });

  it('is spent by the seat that is to move, whose move adds the increment', () => {
    const match = banked(3);
    match.now += 20_000;
    expect(match.move(0, pick(1)).at(-1)).toEqual({
      type: 'TurnChanged',
      toMove: [1],
      deadline: at(80),
      banks: [45_000, 60_000, 60_000],
    });
  });

  it('is each seat’s own when they move at once, and the deadline is the nearest', () => {
    const match = banked(3, { options: { atOnce: true } });
    for (const seat of [0, 1, 2]) {
      match.now += 10_000;
      match.move(seat, pick(1));
    }
    expect(shown(match)).toMatchObject({ banks: [55_000, 45_000, 35_000], deadline: at(65) });
    // However late the timeout is recorded, it is of the bank that ran out first.
    match.now = START + 80_000;
    expect(match.act({ type: 'run-out' })).toEqual([
      { type: 'TurnTimedOut', seats: [2] },
      { type: 'TurnChanged', toMove: [0, 1, 2], deadline: at(80), banks: [5000, 0, 0] },
    ]);
  });

  it('is not spent by a computer', () => {
    const match = banked([computer(), ...players(1)]);
    expect(runsOutAt(match.match)).toBeNull();
    match.now += 90_000;
    expect(match.move(0, pick(1)).at(-1).banks).toEqual([60_000, 60_000]);
  });

  it('pays for a late move from the increment, and allows no move once it is empty', () => {
    const match = banked(1, { options: { rounds: 9 } });
    match.now += 62_000;
    expect(match.move(0, pick(1)).at(-1).banks).toEqual([3000]);
    match.now += 9000;
    expect(match.move(0, pick(1)).at(-1).banks).toEqual([0]);
    expect(match.move(0, pick(1))).toBe('not-your-turn');
  });

  it('allows no move that is later than the longest grace', () => {
    const late = (ms) => Object.assign(banked(2), { now: START + 60_000 + ms }).move(0, pick(1));
    expect(late(60_000)[0].type).toBe('MoveMade');
    expect(late(60_001)).toBe('not-your-turn');
  });

  it('runs on through another seat’s resignation, and stands as it was at the end', () => {
    const match = banked(3);
    match.now += 10_000;
    expect(match.act(resign(1)).at(-1)).toMatchObject({
      deadline: at(60),
      banks: [50_000, 60_000, 60_000],
    });
    match.now += 10_000;
    match.act(resign(2));
    expect(shown(match)).toMatchObject({ status: 'finished', banks: [40_000, 60_000, 60_000] });
  });

  it('gets time back after an outage, but never more than it has spent', () => {
    const match = banked(2);
    match.now += 100_000;
    expect(match.act({ type: 'give-time-back', milliseconds: 100_001 })).toBe('forbidden');
    expect(match.act({ type: 'give-time-back', milliseconds: 90_000 })).toEqual([
      { type: 'TimeGivenBack', milliseconds: 90_000 },
      { type: 'TurnChanged', toMove: [0], deadline: at(150), banks: [50_000, 60_000] },
    ]);
  });
});

describe('a draw', () => {
  it('is agreed once all have offered it, and an offer moves no deadline', () => {
    const match = table(3);
    match.now += 10_000;
    expect(match.act(draw(2))).toEqual([
      { type: 'DrawOffered', seat: 2 },
      { type: 'TurnChanged', toMove: [0], deadline: at(60) },
    ]);
    match.act(draw(0));
    expect(shown(match).drawOffers).toEqual([0, 2]);
    expect(match.act(draw(1)).at(-1)).toEqual({
      type: 'MatchEnded',
      winner: null,
      reason: 'agreed',
      ranks: [1, 1, 1],
    });
  });

  it('stays on offer through a move by one who agrees, and not by one who does not', () => {
    const match = table(3);
    match.act(draw(0));
    match.move(0, pick(1));
    expect(shown(match).drawOffers).toEqual([0]);
    match.move(1, pick(1));
    expect(shown(match).drawOffers).toEqual([]);
  });

  it('needs no leaver to agree, nor the computer that plays for them', () => {
    const match = table(4);
    for (const action of [draw(0), draw(1), resign(0), draw(2)]) match.act(action);
    match.move(0, pick(1));
    expect(shown(match).drawOffers).toEqual([1, 2]);
    expect(match.act(resign(3)).at(-1)).toMatchObject({ reason: 'agreed', ranks: [4, 1, 1, 3] });
  });

  it('is refused with a computer in the match, or only one team', () => {
    const matches = [table([...players(2), computer()]), table(1), table(2, {}, pairs)];
    expect(matches.map((match) => match.act(draw(0)))).toEqual(Array(3).fill('no-draw'));
  });
});

describe('a match that began in format 1', () => {
  const old = () => new Table(rpsls, { formatVersion: 1 });

  it('ends as that format has it, though its result has ranks', () => {
    const match = old();
    expect(match.act(resign(0)).at(-1)).toEqual({
      type: 'MatchEnded',
      winner: 1,
      reason: 'resigned',
    });
    expect([match.match.setup.formatVersion, match.result.ranks]).toEqual([1, [2, 1]]);
  });

  it('is raised by an offer of a draw', () => {
    const match = old();
    match.act(draw(0));
    expect(match.match.setup.formatVersion).toBe(3);
    expect(match.act(resign(0)).at(-1).ranks).toEqual([2, 1]);
  });
});
