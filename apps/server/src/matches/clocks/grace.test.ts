import { Grace } from './grace.js';

let grace, health;
beforeEach(() => {
  jest.useFakeTimers({ now: 3000 });
  health = { lastFailedAt: -Infinity, lastHeardOfAt: -Infinity };
  grace = new Grace(health);
  grace.noteAwake(1000);
});
afterEach(() => jest.useRealTimers());

it("lasts a turn's length from the start, and at most a minute", () => {
  grace.noteDatabaseUp(1250);
  expect([grace.endsAt(5), grace.endsAt(86_400)]).toEqual([6000, 61_000]);
});

it('begins again when the process has been suspended', () => {
  jest.setSystemTime(30_000);
  expect(grace.endsAt(5)).toBe(35_000);
});

it('begins again when the database fails, and once more when it is first seen to work', () => {
  health.lastFailedAt = 1500;
  expect(grace.endsAt(5)).toBe(6500);
  grace.noteDatabaseUp(2000);
  grace.noteDatabaseUp(2250);
  expect(grace.endsAt(5)).toBe(7000);
});

it('begins again when another server tells of a failure', () => {
  health.lastHeardOfAt = 2500;
  expect(grace.endsAt(5)).toBe(7500);
});
