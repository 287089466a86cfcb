import { DEFAULT_WAITS, nextWait, secondsAsked } from './schedule.js';

const [MINUTE, HOUR] = [60, 3600];

it('waits as the specification suggests, and then gives up', () => {
  const waits = Array.from({ length: 10 }, (_, index) => nextWait(DEFAULT_WAITS, index + 1, 0, 0));
  expect(waits).toEqual([
    5,
    5 * MINUTE,
    30 * MINUTE,
    ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
    null,
  ]);
});

it('adds up to a tenth, and honours a longer Retry-After up to a day', () => {
  expect([
    nextWait([5], 1, 0, 1),
    nextWait([5], 1, 2, 0),
    nextWait([5], 1, 90, 0),
    nextWait([5], 1, 1e9, 0),
  ]).toEqual([5.5, 5, 90, 24 * HOUR]);
});

it('reads Retry-After as seconds or as a date', () => {
  const headers = ['120', 'Thu, 01 Jan 1970 00:01:00 GMT', 'soon', undefined];
  expect(headers.map((header) => secondsAsked(header, 10_000))).toEqual([120, 50, 0, 0]);
});
