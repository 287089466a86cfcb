import { v5 } from 'uuid';
import {
  DRAW,
  favouriteWins,
  Hall,
  NOBODY_CAME,
  planOf,
  seed,
  seedOf,
  TOURNAMENT,
  without,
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
});

describe.each([
  [CALLED_OFF, 1],
  [NOT_STARTED, 0],
])('a match with the outcome %j', (outcome, listed) => {
  it('is played again from the same seats, and the pairing goes on as if it had not been', () => {
    const hall = new Hall('swiss', 2, { matchesPerPairing: 2 }).start();
    const [{ matchId }] = hall.owed;
    hall.play(outcome);
    expect(hall.log.at(-1).data).toMatchObject({ players: [seed(1), seed(2)], replaces: matchId });
    hall.play(favouriteWins);
    expect(hall.owed).toMatchObject([{ players: [seed(2), seed(1)] }]);
    hall.play(favouriteWins);
    expect(hall.view.pairings).toMatchObject([{ score: [2, 0], winner: seed(1) }]);
    expect(hall.view.pairings[0].matchIds).toHaveLength(2 + listed);
  });

  it('counts for neither player the second time', () => {
    const hall = new Hall('swiss', 2).start().playOut(outcome);
    expect(hall.table('points', 'draws', 'losses')).toEqual([
      [1, 0, 0, 0],
      [2, 0, 0, 0],
    ]);
    expect(hall.view.pairings).toMatchObject([{ winner: null, reason: 'called-off' }]);
    expect(hall.view.pairings[0].matchIds).toHaveLength(2 * listed);
  });

  it.each(['swiss', 'round-robin'])('makes nobody the winner of a %s with no other', (format) => {
    expect(new Hall(format, 2).start().playOut(outcome).view.winners).toEqual([]);
  });

  it('leaves a knockout pairing to the higher seed the second time', () => {
    const { pairings } = new Hall('knockout', 2).start().playOut(outcome).view;
    expect(pairings).toMatchObject([{ winner: seed(1), reason: 'seed' }]);
    expect(pairings[0].matchIds).toHaveLength(2 * listed);
  });
});

describe('a no-show', () => {
  const reasons = ({ log }) =>
    log.flatMap(({ type, data }) =>
      type === 'EntrantWithdrew' ? [[seedOf(data.playerId), data.reason]] : [],
    );

  it('of both players is a loss for both, and ranks no higher than a loss in play', () => {
    const hall = new Hall('swiss', 4, { rounds: 1 }).start().playOut(without(2, 4));
    expect(hall.table('rank', 'points', 'losses')).toEqual([
      [1, 1, 1, 0],
      [3, 2, 0, 1],
      [2, 3, 0, 1],
      [4, 3, 0, 1],
    ]);
  });

  it.each(['round-robin', 'swiss', 'knockout'])('of everyone leaves a %s no winner', (format) => {
    for (const matchesPerPairing of [1, 2, 3]) {
      const hall = new Hall(format, 4, { matchesPerPairing }).start().playOut(NOBODY_CAME);
      expect(hall.log.at(-1).data).toEqual({ winners: [] });
      expect(hall.view.standings.map(({ points }) => points)).toEqual([0, 0, 0, 0]);
    }
  });

  it('loses to a player who came, though both ran out of time', () => {
    const hall = new Hall('knockout', 2).start().playOut({ ...DRAW, absent: [0] });
    expect(hall.view.pairings).toMatchObject([{ winner: seed(2), reason: 'forfeit' }]);
  });

  it('of both in a deciding match puts both out of a knockout', () => {
    const hall = new Hall('knockout', 2).start();
    hall.play(DRAW);
    hall.play(NOBODY_CAME);
    expect(hall.view).toMatchObject({ winners: [], pairings: [{ reason: 'void' }] });
  });

  it('withdraws a player the second time running, who is paired no more', () => {
    const hall = new Hall('swiss', 4, { rounds: 3 }).start().playOut(without(4));
    expect(reasons(hall)).toEqual([[4, 'no-show']]);
    expect([2, 3].map((round) => hall.round(round).flat().includes(4))).toEqual([true, false]);
  });

  it('is forgiven by coming to the next match, but not by a call-off', () => {
    const hall = new Hall('swiss', 2, { matchesPerPairing: 6 }).start();
    for (const outcome of [without(2), DRAW, without(2), CALLED_OFF]) hall.play(outcome);
    expect(reasons(hall)).toEqual([]);
    hall.play(without(2));
    expect([reasons(hall), hall.view.winners]).toEqual([[[2, 'no-show']], [seed(1)]]);
  });

  it("gives nothing to one who misses the match that is the opponent's last", () => {
    const hall = new Hall('swiss', 2, { matchesPerPairing: 2, rounds: 2 }).start();
    for (const outcome of [DRAW, without(2), NOBODY_CAME]) hall.play(outcome);
    expect(reasons(hall)).toEqual([[2, 'no-show']]);
    expect(hall.view.pairings[1]).toMatchObject({ winner: null, reason: 'void' });
  });

  describe('where seats take turns, and the winner never had one', () => {
    const WALKOVER = { type: 'played', winner: 1, absent: [0], walkover: true };

    it('is no draw if each wins one such match', () => {
      const hall = new Hall('round-robin', 2, { matchesPerPairing: 2 }).start().playOut(WALKOVER);
      expect(hall.view).toMatchObject({ winners: [], pairings: [{ reason: 'void' }] });
    });

    it('does not count that win as having come', () => {
      const hall = new Hall('swiss', 2, { matchesPerPairing: 4 }).start();
      for (let match = 0; match < 3; match++) hall.play(WALKOVER);
      expect([reasons(hall), hall.view.status, hall.view.winners]).toEqual([
        [[1, 'no-show']],
        'finished',
        [],
      ]);
    });
  });

  it('does not earn the bye', () => {
    const hall = new Hall('swiss', 5).start();
    hall.play(without(3));
    hall.play(without(3));
    expect(hall.round(2).at(-1)).toEqual([4, null]);
    const other = new Hall('swiss', 5).start();
    other.play(without(4));
    other.play(without(4));
    expect(other.round(2).at(-1)).toEqual([3, null]);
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
      [2, 0.5],
      [1, 0.5],
    ]);
  });

  it('keeps the points of a leader who leaves, but gives first place to the best who stayed', () => {
    const hall = new Hall('round-robin', 4).start();
    while (hall.owed.some(({ round, players }) => round < 3 || players.includes(seed(1))))
      hall.play(favouriteWins, ({ players }) => players.includes(seed(1)));
    hall.withdraw(1);
    hall.playOut(favouriteWins);
    expect(hall.table('rank', 'points')).toEqual([
      [2, 1, 2],
      [1, 2, 3],
      [3, 3, 1],
      [4, 4, 0],
    ]);
    expect(hall.log.at(-1).data).toEqual({ winners: [seed(2)] });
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
    expect(hall.view.winners).toEqual([]);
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
