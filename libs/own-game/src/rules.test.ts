import fc from 'fast-check';
import { GameFault } from '#match';
import { screen } from '../../../apps/server/src/http/screen.js';
import { bids, stones, tableOf } from '../../../test/support/own-games.js';
import { MOST_LEGAL_MOVES, MOST_MOVE_BYTES, MOST_STATE_BYTES } from './limits.js';
import { whyUnsendable } from './moves.js';

const TAKE = { type: 'take', count: 1 };

function faultOf(act) {
  try {
    act();
  } catch (error) {
    expect(error).toBeInstanceOf(GameFault);
    return error;
  }
  throw new Error('There was no fault.');
}

const holding = (value) => ({ play: (state) => ({ ...state, it: [{ at: value }] }) });
/** A member that goes wrong only after the first move. */
const later = (member, answer) => ({
  [member]: (state, ...rest) =>
    state.left === 7 ? (stones[member] ?? ((same) => same))(state, ...rest) : answer(...rest),
});
const listing = (...moves) => later('legalMoves', () => moves);
const cycle = {};
cycle.self = cycle;
let counter = 0;

it.each([
  ['play', /^state\.it\[0\]\.at is a Map\. Use an object/, holding(new Map())],
  ['play', /at is a Set\. Use an array/, holding(new Set())],
  ['play', /at is a Date/, holding(new Date(0))],
  ['play', /at is an instance of Card/, holding(new (class Card {})())],
  ['play', /at is an instance of Uint8Array/, holding(new Uint8Array(1))],
  ['play', /at is undefined\. Use null/, holding(undefined)],
  ['play', /at is NaN/, holding(NaN)],
  ['play', /at is -Infinity/, holding(-Infinity)],
  ['play', /at is a BigInt/, holding(1n)],
  ['play', /at is a function/, holding(() => 1)],
  ['play', /at\.self is a cycle/, holding(cycle)],
  ['play', /at\[0\] is a hole/, holding(Array(2))],
  ['play', /limit is 262144/, holding('é'.repeat(MOST_STATE_BYTES / 2))],
  ['play', /returned nothing/, { play() {} }],
  ['play', /returned a promise/, { play: async (state) => state.no.such }],
  ['play', /in place.*'left'.*copy/, { play: (state) => (state.left--, state) }],
  ['play', /in place/, { play: (state) => (state.taken.push(1), state) }],
  ['play', /in place/, { play: (state) => (delete state.taken, state) }],
  ['play', /in place/, { play: (state, _, move) => (move.count++, state) }],
  ['play', /two answers.*Math\.random/, { play: (state) => ({ ...state, luck: counter++ }) }],
  ['play', /from 1 to/, { play: (state, seat, move, chance) => chance.int(0) }],
  ['toMove', /returned 1\. Return \[0\]/, later('toMove', () => 1)],
  ['toMove', /returned \[2\]/, later('toMove', () => [2])],
  ['toMove', /returned \["0"\]/, later('toMove', () => ['0'])],
  ['toMove', /returned \[0,0\]/, later('toMove', () => [0, 0])],
  ['toMove', /Nobody is to move/, later('toMove', () => [])],
  ['result', /returned undefined\. Return null/, later('result', () => undefined)],
  ['result', /returned 0/, later('result', () => 0)],
  ['result', /returned {"winner":2}/, later('result', () => ({ winner: 2 }))],
  ['legalMoves', /Seat 1 is to move, but has no legal move/, listing()],
  ['legalMoves', /Return an array/, later('legalMoves', () => TAKE)],
  ['legalMoves', /listed "pass".*string type/, listing('pass')],
  ['legalMoves', /listed undefined/, listing(undefined)],
  ['legalMoves', /limit is 5000/, listing(...Array(MOST_LEGAL_MOVES + 1).fill(TAKE))],
  ['legalMoves', /limit is 1024/, listing({ type: 'x'.repeat(MOST_MOVE_BYTES) })],
  ['legalMoves', /No request.*"valueOf"/, listing({ type: 'x', valueOf: 1 })],
  ['legalMoves', /No request.*surrogate/, listing({ type: '🎲'[0] })],
  ['legalMoves', /move\.cells is a Set/, listing({ type: 'x', cells: new Set([1]) })],
  ['view', /spectator/, later('view', (seat) => (seat === null ? undefined : { left: 1 }))],
  ['view', /view\.self is a cycle/, later('view', () => cycle)],
  ['draw', /one string/, later('draw', () => ['o'])],
  ['showMove', /reading 'such'/, { view: (state) => state, showMove: (move) => move.no.such }],
])('fails the move whose %s is at fault: %s', (member, says, edit) => {
  const table = tableOf({ ...stones, ...edit });
  const before = JSON.stringify([table.match, table.log]);
  const { message, cause } = faultOf(() => table.move(0, TAKE));
  expect(message).toBe(new GameFault('stones', member, null).message);
  expect(cause.message.replace('The state is not plain JSON: ', '')).toMatch(says);
  expect(JSON.stringify([table.match, table.log])).toBe(before);
});

it.each([
  [/before its first move/, { result: () => ({ winner: null }) }],
  [/no legal move/, { legalMoves: () => [] }],
  [/in place/, { setUp: (options) => Object.assign(options, stones.setUp()) }],
])('starts no match of a game that is at fault at once: %s', (says, edit) => {
  expect(faultOf(() => tableOf({ ...stones, ...edit })).cause.message).toMatch(says);
});

it.each([null, 'a secret', new Error('a secret')])(
  'keeps %s, if thrown, out of the message',
  (it) => {
    const play = () => {
      throw it;
    };
    const { message, cause } = faultOf(() => tableOf({ ...stones, play }).move(0, TAKE));
    expect([message.includes('secret'), cause]).toEqual([false, it]);
  },
);

it('freezes a state that was read from the database, and keeps the line that changes it', () => {
  const table = tableOf({ ...stones, play: (state) => (state.taken.push(1), state) });
  table.match = JSON.parse(JSON.stringify(table.match));
  const { stack } = faultOf(() => table.move(0, TAKE)).cause;
  expect(stack).toMatch(
    /^BrokenRule: It changed in place[^]*at Array\.push.*\n.*rules\.test\.ts:\d+/,
  );
});

it('keeps what a round trip gives, which shares nothing with the game', () => {
  const shared = Object.assign(Object.create(null), { zero: -0 });
  const table = tableOf({ ...stones, ...holding([shared, shared]) });
  table.move(0, TAKE);
  shared.zero = 1;
  expect(table.view().it).toEqual([{ at: [{ zero: 0 }, { zero: 0 }] }]);
  expect(Object.keys(tableOf(bids).view(null))).toEqual(['round']);
});

it.each([0, '', null])('takes %j as a state and as a view', (state) => {
  const game = { ...stones, setUp: () => state, draw: undefined, view: (same) => same };
  const rest = { toMove: () => [0], legalMoves: () => [TAKE], result: () => null };
  expect(tableOf({ ...game, ...rest }).view()).toBe(state);
});

it('calls a move unsendable exactly when the server would turn it away', () => {
  const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);
  const wide = (count) => ({ ...Array(count).fill(0) });
  const text = fc.constantFrom('a', '', '\0', '\ud800', '🎲', 'constructor', '__proto__');
  const edges = fc.constantFrom(nested(15), nested(16), wide(100), wide(101), Array(101).fill(0));
  const moves = fc.dictionary(text, fc.oneof(text, edges), { maxKeys: 2 });
  fc.assert(
    fc.property(moves, (move) => (whyUnsendable(move) === null) === (screen(move) === null)),
    { seed: 1, numRuns: 500 },
  );
});
