import { v5 } from 'uuid';
import {
  DRAW,
  favouriteWins,
  Hall,
  planOf,
  seed,
  seedOf,
  TOURNAMENT,
  wonBy,
} from '../../../test/support/tournament.js';
import { create, owedMatches, viewEvent, viewOf } from '#tournament';

const join = (n, more = {}) => ({ type: 'join', playerId: seed(n), ...more });
const CALLED_OFF = { type: 'called-off' };
const NOT_STARTED = { type: 'not-started' };

describe('creating', () => {
  it.each([
    ['name', { name: ' ' }],
    ['name', { name: 'x'.repeat(101) }],
    ['rounds', { rounds: 21 }],
    ['rounds', { format: 'knockout', rounds: 3 }],
    ['matchesPerPairing', { matchesPerPairing: 0 }],
    ['matchesPerPairing', { matchesPerPairing: 11 }],
    ['options.seed', { options: { seed: 'known' } }],
  ])('refuses a bad %s', (field, plan) => {
    expect(create(planOf(plan)).faults.map(({ path }) => path.join('.'))).toEqual([field]);
  });
});

describe('entering', () => {
  it.each([
    ['round-robin', 64],
    ['swiss', 256],
    ['knockout', 256],
  ])('fills a %s at %i', (format, most) => {
    const hall = new Hall(format, most - 1);
    expect(hall.act(join(most))).toEqual(['EntrantJoined']);
    expect(hall.act(join(most + 1))).toBe('tournament-full');
  });

  it('enters nobody twice, and gives the last seed to one who leaves and comes back', () => {
    const hall = new Hall('swiss', 3);
    expect(hall.act(join(1))).toBe('already-entered');
    hall.withdraw(1);
    expect(hall.withdraw(1)).toBe('not-entered');
    hall.act(join(1));
    expect(hall.view.standings.map(({ playerId }) => seedOf(playerId))).toEqual([2, 3, 1]);
  });

  it('starts with two, and then takes no more', () => {
    const hall = new Hall('swiss', 1);
    expect(hall.act({ type: 'start' })).toBe('too-few-entrants');
    hall.act(join(2));
    expect(hall.act({ type: 'start' })).toEqual([
      'TournamentStarted',
      'RoundPaired',
      'MatchScheduled',
    ]);
    expect([hall.act(join(3)), hall.act({ type: 'start' })]).toEqual([
      'tournament-started',
      'tournament-started',
    ]);
  });

  it("brings a deck to its owner's seat, and shows it to nobody else", () => {
    const loadout = { ranked: true, cards: ['secret'] };
    const hall = new Hall('swiss', 1);
    hall.act(join(2, { loadout }));
    const entry = hall.log.at(-1);
    expect(viewEvent(entry, seed(2)).data.loadout).toEqual(loadout);
    const shown = [viewEvent(entry, seed(1)), viewEvent(entry, null), viewOf(hall.start().state)];
    expect(JSON.stringify(shown)).not.toContain('secret');
    expect(owedMatches(hall.state)).toMatchObject([
      { players: [seed(1), seed(2)], loadouts: [null, loadout] },
    ]);
  });
});

describe('results', () => {
  it('derives the id of a match from the tournament, round, table and number', () => {
    const ids = new Hall('swiss', 4).start().owed.map(({ matchId }) => matchId);
    expect(ids).toEqual([v5('1/1/1', TOURNAMENT), v5('1/2/1', TOURNAMENT)]);
  });

  it('begins the next round with the last result of this one', () => {
    const hall = new Hall('swiss', 4).start();
    expect(hall.play(DRAW)).toEqual(['ResultRecorded', 'PairingDecided']);
    expect(hall.play(DRAW)).toEqual([
      'ResultRecorded',
      'PairingDecided',
      'RoundPaired',
      'MatchScheduled',
      'MatchScheduled',
    ]);
  });

  it('ignores a result that comes twice, or for no match of its own', () => {
    const hall = new Hall('swiss', 4, { matchesPerPairing: 2 }).start();
    const [{ matchId }] = hall.owed;
    hall.play(favouriteWins);
    expect(hall.act({ type: 'record', matchId, outcome: DRAW })).toEqual([]);
    expect(hall.act({ type: 'record', matchId: TOURNAMENT, outcome: DRAW })).toEqual([]);
  });

  it('plays every match of a pairing from alternate seats, for one point', () => {
    const hall = new Hall('swiss', 2, { matchesPerPairing: 3 }).start();
    const firstSeats = [2, 2, 1].map((winner) => {
      const [match] = hall.owed;
      hall.play(wonBy(winner, match));
      return seedOf(match.players[0]);
    });
    expect(firstSeats).toEqual([1, 2, 1]);
    expect(hall.view.pairings).toMatchObject([{ score: [1, 2], winner: seed(2) }]);
    expect(hall.table('points')).toEqual([
      [2, 1],
      [1, 0],
    ]);
    expect(hall.log.at(-1)).toEqual({ type: 'TournamentFinished', data: { winners: [seed(2)] } });
  });

  it.each([
    [CALLED_OFF, 1],
    [NOT_STARTED, 0],
  ])('counts %j for neither player', (outcome, listed) => {
    const hall = new Hall('swiss', 2).start().playOut(outcome);
    expect(hall.table('rank', 'points')).toEqual([
      [1, 1, 0.5],
      [2, 1, 0.5],
    ]);
    expect(hall.view.pairings[0].matchIds).toHaveLength(listed);
  });
});

describe('leaving', () => {
  it('waits for the running match, and forfeits the rest of the pairing', () => {
    const hall = new Hall('swiss', 2, { matchesPerPairing: 3 }).start();
    hall.play(favouriteWins);
    expect([hall.withdraw(1), hall.withdraw(1)]).toEqual([['EntrantWithdrew'], []]);
    expect(hall.owed).toMatchObject([{ players: [seed(2), seed(1)], leavers: [1] }]);
    hall.play(NOT_STARTED);
    expect(hall.view).toMatchObject({
      status: 'finished',
      pairings: [{ winner: seed(2), reason: 'forfeit' }],
    });
  });

  it('leaves a pairing to the leaver who had already won it', () => {
    const hall = new Hall('swiss', 2, { matchesPerPairing: 3 }).start();
    hall.play(favouriteWins);
    hall.play(favouriteWins);
    hall.withdraw(1);
    hall.play(NOT_STARTED);
    expect(hall.view.pairings).toMatchObject([{ winner: seed(1), reason: 'played' }]);
  });

  it('draws a pairing that the unplayed matches would make level', () => {
    const hall = new Hall('swiss', 2, { matchesPerPairing: 2 }).start();
    hall.play(favouriteWins);
    hall.withdraw(1);
    hall.play(NOT_STARTED);
    expect(hall.table('points')).toEqual([
      [1, 0.5],
      [2, 0.5],
    ]);
  });

  it('gives nothing to either if both leave', () => {
    const hall = new Hall('round-robin', 2).start();
    hall.withdraw(1);
    hall.withdraw(2);
    hall.play(NOT_STARTED);
    expect(hall.table('points', 'losses')).toEqual([
      [1, 0, 1],
      [2, 0, 1],
    ]);
  });
});

describe('cancelling', () => {
  it('keeps the standings so far, and owes no more', () => {
    const hall = new Hall('swiss', 4).start();
    hall.play(favouriteWins);
    const [{ matchId }] = hall.owed;
    expect(hall.act({ type: 'cancel' })).toEqual(['TournamentCancelled']);
    expect(hall.act({ type: 'cancel' })).toEqual([]);
    expect(hall.act({ type: 'record', matchId, outcome: DRAW })).toEqual([]);
    expect([hall.owed, hall.table('points')[0], hall.act(join(5))]).toEqual([
      [],
      [1, 1],
      'tournament-over',
    ]);
  });

  it('is too late once the tournament is finished', () => {
    expect(new Hall('swiss', 2).start().playOut(DRAW).act({ type: 'cancel' })).toBe(
      'tournament-over',
    );
  });
});
