import { stones } from '../../../test/support/own-games.js';
import { badMembersOf } from './members.js';

const method = () => null;
const schema = { '~standard': {} };
const problemsOf = (game) => badMembersOf(game).map(({ problem }) => problem);

it.each([
  ['playerView', 'view'],
  ['getPlayerView', 'view'],
  ['view_for', 'view'],
  ['observation', 'view'],
  ['stripSecrets', 'view'],
  ['veiw', 'view'],
  ['showmove', 'showMove'],
  ['redact', 'showMove'],
  ['determinize', 'imagine'],
  ['isfair', 'isFair'],
  ['Open', 'open'],
  ['numPlayers', 'seats'],
  ['isLegal', 'refuse'],
  ['formatMove', 'describeMove'],
  ['howToPlay', 'rules'],
])('refuses %s, and names %s', (name, likely) => {
  expect(problemsOf({ ...stones, [name]: method })).toEqual([
    expect.stringContaining(`no member ${name}. Rename it to ${likely},`),
  ]);
});

it.each([
  ['setup', 'setUp'],
  ['moves', 'legalMoves'],
  ['applyAction', 'play'],
  ['currentPlayer', 'toMove'],
  ['endIf', 'result'],
])('says once that %s stands for the missing %s', (name, likely) => {
  expect(problemsOf({ ...stones, [likely]: undefined, [name]: method })).toEqual([
    expect.stringContaining(`no member ${name}. Rename it to ${likely},`),
  ]);
});

it('refuses a member that is like none, or like one that is there', () => {
  expect(problemsOf({ ...stones, colour: 'red', view: method, spectatorView: method })).toEqual([
    expect.stringMatching(/no member colour\. Remove it.*The members are id, name/),
    expect.stringMatching(/no member spectatorView\. Make it part of view/),
  ]);
});

it('refuses a member that is inherited, or not enumerable', () => {
  class Base {
    playerView() {}
  }
  class Game extends Base {}
  for (const game of [
    Object.assign(new Game(), stones),
    Object.create(Object.assign(Object.create(null), stones, { playerView: method })),
    Object.defineProperty({ ...stones }, 'playerView', { value: method }),
  ])
    expect(problemsOf(game)).toEqual([expect.stringContaining('no member playerView')]);
});

it.each([
  [{ showMove: method }, /has showMove but no view/],
  [{ showMove: method, open: true }, /has showMove but no view/],
  [{ imagine: method }, /has imagine but no view/],
  [{ open: false }, /has open: false but no view/],
  [{ open: true, view: method }, /open: true .* but the game has a view/],
  [{ open: 'yes' }, /^open is 'yes'/],
  [{ isFair: true }, /^isFair is true\. Make it a function/],
  ...[0, 9, 2.5, '4', [2, 4], { min: 2 }, { min: 4, max: 2 }, { min: 2, max: 4, best: 3 }].map(
    (seats) => [{ seats, seatNames: ['A'] }, /^seats is .* from 1 to 8, or a range/],
  ),
  ...['AB', [], ['A', 'A'], ['A', ' '], ['A', 1]].map((seatNames) => [
    { seatNames },
    /^seatNames is .* a different name for each seat/,
  ]),
  [{ seatNames: ['A', 'B', 'C'] }, /^seatNames has 3, but the game has 2 seats\..*say in seats/],
  [{ seats: { min: 2, max: 3 }, seatNames: ['A', 'B'] }, /^seatNames has 2, .* up to 3 seats/],
  [{ rules: ['One.', 2] }, /^rules is /],
  [{ teams: [0, 1] }, /^teams is \[ 0, 1 \]\. Make it a function, teams\(seats\)/],
  [{ refuse: method }, /has refuse but no moveSchema.*Add moveSchema, a Standard Schema/],
  [{ refuse: method, moveSchema: { type: 'object' } }, /^moveSchema is .* a Standard Schema/],
  [{ refuse: method, schema }, /no member schema\. Rename it to moveSchema/],
])('refuses %p', (members, problem) => {
  expect(problemsOf({ ...stones, ...members })).toEqual([expect.stringMatching(problem)]);
});

it('takes every member, from a class too', () => {
  class Game {
    view() {}
  }
  for (const game of [
    { ...stones, open: true, isFair: method },
    { ...stones, open: false, view: method, showMove: method, imagine: method },
    { ...stones, seats: 1, seatNames: ['You'], rules: 'Take one.', moveSchema: schema },
    { ...stones, seats: { min: 1, max: 8 }, seatNames: [...'ABCDEFGH'], rules: ['One.', 'Two.'] },
    { ...stones, teams: method, moveSchema: schema, refuse: method, describeMove: method },
    Object.assign(new Game(), stones),
  ])
    expect(problemsOf(game)).toEqual([]);
});
