import { alertsOf, dueAmong } from '../apps/web/src/alerts/alert.js';

/** A match whose turn began at time 0, as seat 0 sees it. */
const match = (id, turnSeconds, toMove = [0]) => ({
  ...{ id, turnSeconds, toMove, you: 0, left: [], drawOffers: [], clock: null, banks: null },
  deadline: new Date(turnSeconds * 1000).toISOString(),
});
const dueAt = (seconds, ...matches) =>
  dueAmong(
    matches.flatMap((one) => alertsOf(one, 0)),
    seconds * 1000,
  ).map((alert) => `${alert.match.id} ${alert.kind}`);

it.each([
  [10, 5],
  [60, 30],
  [300, 120],
  [3600, 360],
  [86_400, 8640],
])('warns of a turn of %i s when %i s are left', (turnSeconds, left) => {
  const one = match('a', turnSeconds);
  expect(dueAt(turnSeconds - left - 1, one)).toEqual(['a started']);
  expect(dueAt(turnSeconds - left, one)).toEqual(['a running-out']);
});

it("tells the second to move of the start, and never of the opponent's clock", () => {
  expect(dueAt(59, match('a', 60, [1]))).toEqual(['a started']);
});

it('leaves a page a moment to open a new match by itself', () => {
  expect(dueAt(0.5, match('a', 60))).toEqual([]);
});

it('puts the nearest deadline of the player first', () => {
  const matches = [match('a', 10, [1]), match('b', 300), match('c', 60, [0, 1])];
  expect(dueAt(40, ...matches)).toEqual(['c running-out', 'b started', 'a started']);
});

it('warns by the bank of the player, though another who is to move has less', () => {
  const banked = {
    ...match('a', 20, [0, 1]),
    ...{ turnSeconds: null, clock: { bankSeconds: 600 }, banks: [200_000, 20_000] },
    seats: [{ type: 'player' }, { type: 'player' }],
  };
  expect(dueAt(79, banked)).toEqual(['a started']);
  expect(dueAt(80, banked)).toEqual(['a running-out']);
});

it('never calls a player to a match that they have left', () => {
  expect(dueAt(59, { ...match('a', 60), left: [0], drawOffers: [1] })).toEqual([]);
});

it('tells of a draw offer until the player agrees, unless their time is running out', () => {
  const offered = (...drawOffers) => ({ ...match('a', 60), drawOffers });
  expect(dueAt(5, offered(1))).toEqual(['a draw-offered']);
  expect(dueAt(5, offered(1, 0))).toEqual(['a started']);
  expect(dueAt(30, offered(1))).toEqual(['a running-out']);
});
