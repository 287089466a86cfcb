import { Grace } from './grace.js';

it("lasts a turn's length from the start, and at most a minute", () => {
  const grace = new Grace();
  grace.noteUp(1000);
  grace.noteUp(1250);
  expect([grace.endsAt('a', 5), grace.endsAt('a', 86_400)]).toEqual([6000, 61_000]);
});

it('begins again when the database returns, or the process has been suspended', () => {
  const grace = new Grace();
  grace.noteUp(1000);
  grace.noteDown();
  grace.noteUp(2000);
  expect(grace.endsAt('a', 5)).toBe(7000);
  grace.noteUp(30_000);
  expect(grace.endsAt('a', 5)).toBe(35_000);
});

it('begins again for one match alone when a request about it fails', () => {
  const grace = new Grace();
  grace.noteUp(1000);
  grace.noteRefusal('a', 3000);
  expect([grace.endsAt('a', 5), grace.endsAt('b', 5)]).toEqual([8000, 6000]);
  expect([grace.takeRefused(10), grace.takeRefused(10)]).toEqual([['a'], []]);
});
