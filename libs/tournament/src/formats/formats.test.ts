import {
  DRAW,
  favouriteWins,
  Hall,
  seed,
  seedOf,
  without,
  wonBy,
} from '../../../../test/support/tournament.js';

describe('a round robin', () => {
  it('gives each of an odd field one bye, worth nothing', () => {
    const hall = new Hall('round-robin', 3).start().playOut(favouriteWins);
    expect(hall.table('points', 'byes')).toEqual([
      [1, 2, 1],
      [2, 1, 1],
      [3, 0, 1],
    ]);
  });

  it('breaks ties by Sonneborn-Berger', () => {
    // 2 beats 1 and 4; 1 beats 3 and 4; 3 beats 2 and draws with 4.
    const winners = { '1,2': 2, '2,4': 2, '1,3': 1, '1,4': 1, '2,3': 3 };
    const hall = new Hall('round-robin', 4).start().playOut((match) => {
      const winner = winners[match.players.map(seedOf).sort().join()];
      return winner ? wonBy(winner, match) : DRAW;
    });
    expect(hall.table('rank', 'points', 'tieBreak')).toEqual([
      [2, 1, 2, 2 + 0.5],
      [1, 2, 2, 1.5 + 0.5],
      [3, 3, 1.5, 2 + 0.5 / 2],
      [4, 4, 0.5, 1.5 / 2],
    ]);
  });

  it("gives a leaver's later pairings to the others", () => {
    const hall = new Hall('round-robin', 4).start();
    hall.withdraw(1);
    hall.playOut((match) =>
      match.leavers.length > 0 ? { type: 'not-started' } : favouriteWins(match),
    );
    expect(hall.table('points')).toEqual([
      [2, 3],
      [3, 2],
      [4, 1],
      [1, 0],
    ]);
  });
});

describe('a Swiss', () => {
  it('pairs the top half of each score with the bottom half, until one has won them all', () => {
    const hall = new Hall('swiss', 8, { matchesPerPairing: 2 }).start().playOut(favouriteWins);
    expect(hall.round(1)).toEqual([
      [1, 5],
      [2, 6],
      [3, 7],
      [4, 8],
    ]);
    expect(hall.round(2)).toEqual([
      [1, 3],
      [2, 4],
      [5, 7],
      [6, 8],
    ]);
    expect(hall.round(3)[0]).toEqual([1, 2]);
    expect(hall.view.rounds).toBe(3);
  });

  it('gives the bye, and its point, to the last who has had none', () => {
    const hall = new Hall('swiss', 3, { rounds: 3 }).start().playOut(favouriteWins);
    expect([1, 2, 3].map((round) => hall.round(round).at(-1))).toEqual([
      [3, null],
      [2, null],
      [1, null],
    ]);
    expect(hall.table('points')).toEqual([
      [1, 3],
      [2, 2],
      [3, 1],
    ]);
  });

  it('breaks ties by Buchholz', () => {
    // 1 beats 3 while 2 draws with 4. Then 1 and 3 each draw with one of those.
    const hall = new Hall('swiss', 4).start();
    hall.play(favouriteWins);
    hall.playOut(DRAW);
    const met1 = hall.round(2)[0][1];
    expect(hall.table('rank', 'points', 'tieBreak')).toEqual([
      [1, 1, 1.5, 0.5 + 1],
      [met1, 2, 1, 1 + 1.5],
      [6 - met1, 3, 1, 1 + 0.5],
      [3, 4, 0.5, 1.5 + 1],
    ]);
  });

  describe('counts in Buchholz', () => {
    const tieBreakOf = (hall, n) => hall.view.standings.find(({ seed }) => seed === n).tieBreak;

    it("a bye as the player's own points, up to half a point a round", () => {
      // Everyone meets both others, and has a bye. They end on 3, 2 and 1.
      const hall = new Hall('swiss', 3, { rounds: 3 }).start().playOut(favouriteWins);
      expect(hall.table('tieBreak')).toEqual([
        [1, 2 + 1 + 1.5],
        [2, 3 + 1 + 1.5],
        [3, 3 + 2 + 1],
      ]);
    });

    it("a forfeit as the player's own points, up to the opponent's", () => {
      // 3 misses the match against 1, and then beats 4. They end on 2, 1, 1 and 0.
      const hall = new Hall('swiss', 4).start();
      hall.play(without(3));
      hall.playOut(favouriteWins);
      expect([tieBreakOf(hall, 1), tieBreakOf(hall, 3)]).toEqual([1 + 1, 1 + 0]);
    });

    it('each round after an opponent has left as a draw of theirs', () => {
      // 3 loses to 1 and leaves. Then 1 beats 2 and 4, who each have a bye.
      const hall = new Hall('swiss', 4, { rounds: 3 }).start();
      hall.play(favouriteWins);
      hall.withdraw(3);
      hall.playOut(favouriteWins);
      expect(hall.table('points').map(([, points]) => points)).toEqual([3, 2, 1, 0]);
      expect([tieBreakOf(hall, 1), tieBreakOf(hall, 3)]).toEqual([0.5 + 0.5 + 2 + 1, 3 + 0 + 0]);
    });
  });

  it.each([
    ['the favourite', favouriteWins],
    ['seat 0', { type: 'played', winner: 0 }],
    ['seat 1', { type: 'played', winner: 1 }],
    ['nobody', DRAW],
  ])('gives none of eight one seat three times running, if %s always wins', (_, outcome) => {
    const { pairings, standings } = new Hall('swiss', 8, { rounds: 5 })
      .start()
      .playOut(outcome).view;
    for (const { playerId } of standings) {
      const seats = pairings.map(({ players }) => players.indexOf(playerId));
      expect(seats.filter((seat) => seat >= 0).join('')).not.toMatch(/000|111/);
    }
  });

  it('pairs a leaver no more, and ends early with one player left', () => {
    const hall = new Hall('swiss', 4, { rounds: 3 }).start();
    hall.withdraw(4);
    hall.play(favouriteWins);
    hall.play(favouriteWins);
    expect(hall.round(2)).toEqual([
      [1, 2],
      [3, null],
    ]);
    hall.withdraw(2);
    hall.withdraw(3);
    hall.play(favouriteWins);
    expect(hall.view).toMatchObject({ status: 'finished', round: 2 });
  });
});

describe('a knockout', () => {
  it('gives the byes to the top seeds, and keeps those apart', () => {
    const hall = new Hall('knockout', 6).start().playOut(favouriteWins);
    expect(hall.round(1)).toEqual([
      [1, null],
      [4, 5],
      [2, null],
      [3, 6],
    ]);
    expect(hall.round(2)).toEqual([
      [1, 4],
      [2, 3],
    ]);
    expect(hall.table('rank')).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
      [4, 3],
      [5, 5],
      [6, 5],
    ]);
  });

  it.each([
    [3, [2, 2], 2],
    [3, [2, 1, 2], 3],
    [3, [2, null, null], 3],
    [4, [2, 2, null], 3],
    [5, [1, 2, 2, 2], 4],
  ])('ends a pairing of %i after the wins %j', (matchesPerPairing, winners, played) => {
    const hall = new Hall('knockout', 2, { matchesPerPairing }).start();
    for (const winner of winners) hall.play(winner ? (match) => wonBy(winner, match) : DRAW);
    expect(hall.view).toMatchObject({ status: 'finished', winners: [seed(2)] });
    expect(hall.view.pairings[0].matchIds).toHaveLength(played);
  });

  it('plays on after a draw', () => {
    const hall = new Hall('knockout', 2).start();
    expect(hall.play(DRAW)).toEqual(['ResultRecorded', 'MatchScheduled']);
    hall.play((match) => wonBy(2, match));
    expect(hall.view.pairings).toMatchObject([{ winner: seed(2), reason: 'played' }]);
  });

  it('lets the higher seed advance after two more draws, from either seat', () => {
    const { pairings } = new Hall('knockout', 4).start().playOut(DRAW).view;
    expect(
      pairings.map(({ winner, reason, matchIds }) => [seedOf(winner), reason, matchIds.length]),
    ).toEqual([
      [1, 'seed', 3],
      [2, 'seed', 3],
      [1, 'seed', 3],
    ]);
  });

  it('gives a bye to whoever would have met one of two leavers', () => {
    const hall = new Hall('knockout', 4).start();
    hall.withdraw(1);
    hall.withdraw(4);
    hall.play({ type: 'not-started' });
    hall.play(favouriteWins);
    expect(hall.round(2)).toEqual([[2, null]]);
    expect(hall.log.at(-1).data).toEqual({ winners: [seed(2)] });
  });
});
