import { gwent } from '#gwent';
import { computer, GUEST, HOST, player, START, Table } from '../../../test/support/rules.js';
import { runsOutAt } from './decide.js';

const STRANGER = '00000000-0000-4000-8000-00000000000c';
const DAY = 86_400_000;
const pass = { type: 'pass' };
const open = () => new Table(gwent, { seats: [player(HOST), { type: 'open' }] });
const invited = () => new Table(gwent, { invitation: true });
const started = (plan) => new Table(gwent, { options: { starter: 0 }, ...plan });

describe('a match that is waiting', () => {
  it.each([open, invited])('starts when a player joins, and is played to its end', (waiting) => {
    const table = waiting();
    expect([table.match.progress.status, table.view()]).toEqual(['waiting', null]);
    expect(table.act({ type: 'join', playerId: GUEST }).slice(0, 2)).toEqual([
      { type: 'PlayerJoined', seat: 1, playerId: GUEST },
      { type: 'MatchStarted' },
    ]);
    expect(table.playAtRandom('any').match).toMatchObject({
      seats: [player(HOST), player(GUEST)],
      progress: { status: 'finished' },
    });
  });

  it('refuses moves, resignation, its creator, and anyone who was not invited', () => {
    const table = invited();
    expect(table.move(0, pass)).toBe('match-not-started');
    expect(table.act({ type: 'resign', seat: 0 })).toBe('match-not-started');
    expect(table.act({ type: 'join', playerId: HOST })).toBe('seat-taken');
    expect(table.act({ type: 'join', playerId: STRANGER })).toBe('forbidden');
  });

  it.each([
    [0, 'withdrawn'],
    [1, 'declined'],
  ])('is cancelled by seat %i as %s', (seat, reason) => {
    expect(invited().act({ type: 'cancel', seat })).toEqual([{ type: 'MatchCancelled', reason }]);
  });

  it('expires after a day, and not before', () => {
    const table = open();
    table.now = START + DAY - 1;
    expect(table.act({ type: 'run-out' })).toBe('match-not-over');
    table.now++;
    expect(table.act({ type: 'run-out' })).toEqual([{ type: 'MatchCancelled', reason: 'expired' }]);
  });
});

describe('a match that is being played', () => {
  it('is lost by a seat that resigns, in turn or not', () => {
    expect(started().act({ type: 'resign', seat: 1 })).toEqual([
      { type: 'PlayerResigned', seat: 1 },
      { type: 'MatchEnded', winner: 0, reason: 'resigned', ranks: [1, 2] },
    ]);
  });

  it('is lost by a person whose time runs out', () => {
    const table = started();
    table.now = START + 60_000;
    expect(table.act({ type: 'run-out' })).toEqual([
      { type: 'TurnTimedOut', seats: [0] },
      { type: 'MatchEnded', winner: 1, reason: 'timeout', ranks: [2, 1] },
    ]);
  });

  it('counts a late move until the timeout is recorded, and starts a fresh clock', () => {
    const table = started();
    table.now = START + 90_000;
    expect(table.move(0, pass).at(-1).deadline).toBe('2030-01-01T00:02:30.000Z');
  });

  it('never times a computer out', () => {
    expect(runsOutAt(started({ seats: [computer(), player(GUEST)] }).match)).toBeNull();
  });

  it('numbers events without gaps and commands by step, and never lets time go back', () => {
    const table = started();
    table.now = START - 5000;
    table.move(0, pass);
    expect(table.log.map(({ version }) => version)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(table.log.map(({ step }) => step).join('')).toBe('1111111122');
    expect(table.log.at(-1).at).toBe('2030-01-01T00:00:00.000Z');
  });
});

it('refuses everything once a match has been played to its end', () => {
  const table = started().playAtRandom('any');
  const actions = ['join', 'cancel', 'move', 'resign'].map((type) => ({
    type,
    seat: 0,
    playerId: HOST,
    move: pass,
  }));
  expect(actions.map((action) => table.act(action))).toEqual(Array(4).fill('match-over'));
});

it.each([
  [true, { turnSeconds: 10 }],
  [true, { options: { decks: ['swarm', 'swarm'], abilities: 'on-entry' } }],
  [false, { turnSeconds: 9 }],
  [false, { seedChosen: true }],
  [false, { seats: [player(HOST), computer()] }],
  [false, { options: { starter: 0 } }],
  [false, { options: { shuffle: false } }],
  [false, { options: { decks: ['standard', 'swarm'] } }],
])('rated is %s for %j', (rated, plan) => {
  expect(new Table(gwent, plan).match.setup.rated).toBe(rated);
});
