import { Grace } from './grace.js';

it("lasts a turn's length from the start, and at most a minute", () => {
  const grace = new Grace();
  grace.noteUp(1000);
  grace.noteUp(1250);
  expect([grace.endsAt(5), grace.endsAt(86_400)]).toEqual([6000, 61_000]);
});

it('begins again when the database returns, or the process has been suspended', () => {
  const grace = new Grace();
  grace.noteUp(1000);
  grace.noteDown();
  grace.noteUp(2000);
  expect(grace.endsAt(5)).toBe(7000);
  grace.noteUp(30_000);
  expect(grace.endsAt(5)).toBe(35_000);
});
