import {
  clockCorrections,
  correctClock,
  serverTime,
} from '../apps/web/src/session/server-clock.js';

const NOON = Date.UTC(2030, 0, 1, 12);
const HOUR = 3_600_000;

/** An answer that comes at noon by the browser's clock. Gives how many corrections it caused. */
function hear({ written, sentAt = NOON }) {
  const told = jest.fn();
  const stop = clockCorrections.observe(told);
  correctClock(written === null ? null : new Date(written).toUTCString(), sentAt);
  stop();
  return told.mock.calls.length;
}

beforeEach(() => {
  jest.spyOn(Date, 'now').mockReturnValue(NOON);
  hear({ written: NOON });
});
afterEach(() => jest.restoreAllMocks());

it.each([HOUR, -HOUR])('follows a server that is %i ms ahead, and back again', (lead) => {
  expect([hear({ written: NOON + lead }), serverTime()]).toEqual([1, NOON + lead]);
  expect([hear({ written: NOON - 1000 }), serverTime()]).toEqual([1, NOON]);
});

it('stands still through rounding to seconds, and through an answer with no date', () => {
  hear({ written: NOON + HOUR });
  expect([hear({ written: NOON + HOUR - 1000 }), hear({ written: null })]).toEqual([0, 0]);
  expect(serverTime()).toBe(NOON + HOUR);
});

it('does not take an answer that was held up for a wrong clock', () => {
  expect([hear({ written: NOON - HOUR, sentAt: NOON - HOUR }), serverTime()]).toEqual([0, NOON]);
});
