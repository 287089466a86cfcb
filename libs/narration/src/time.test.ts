import { banksAt, clockFace, timingOf } from './time.js';

it.each([
  [{ turnSeconds: 90, clock: null }, '1 minute 30 seconds a turn'],
  [{ turnSeconds: null, clock: { bankSeconds: 300, incrementSeconds: 0 } }, '5 minutes each'],
  [
    { turnSeconds: null, clock: { bankSeconds: 3600, incrementSeconds: 1 } },
    '1 hour each, plus 1 second a move',
  ],
])('tells the timing %j', (timing, words) => expect(timingOf(timing)).toBe(words));

it.each([
  [0, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [245_000, '4:05'],
  [3_723_000, '1:02:03'],
  [183_600_000, '2d 3h'],
])('shows %i ms as %s', (milliseconds, face) => expect(clockFace(milliseconds)).toBe(face));

describe('the banks', () => {
  const LAST_STEP = 1_000_000;
  // Seat 1 has the least time of the two people who are to move, so the deadline is its own.
  const match = {
    seats: ['player', 'player', 'computer', 'player', 'player'].map((type) => ({ type })),
    banks: [9000, 5000, 1000, 2000, 3000],
    toMove: [0, 1, 2, 3],
    left: [3],
    deadline: new Date(LAST_STEP + 5000).toISOString(),
  };

  it('run only for the people who are to move and have not left, and stop at nothing', () => {
    expect(banksAt(match, LAST_STEP + 2000)).toEqual([7000, 3000, 1000, 2000, 3000]);
    expect(banksAt(match, LAST_STEP + 6000)).toEqual([3000, 0, 1000, 2000, 3000]);
  });

  it("do not grow for a reader whose clock is behind the server's", () =>
    expect(banksAt(match, LAST_STEP - 2000)).toEqual(match.banks));

  it('stand still with no deadline, and are null with no clock', () => {
    expect(banksAt({ ...match, deadline: null }, LAST_STEP + 2000)).toEqual(match.banks);
    expect(banksAt({ ...match, banks: null }, LAST_STEP)).toBeNull();
  });
});
