import { stones } from '../../../test/support/own-games.js';
import { badMembersOf } from './members.js';

const method = () => null;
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
    Object.assign(new Game(), stones),
  ])
    expect(problemsOf(game)).toEqual([]);
});
