import fc from 'fast-check';
import { below, chanceFrom, pick } from '#match';
import { FORMATS, MOST_DECIDERS, pairingsOf } from '#tournament';
import {
  DRAW,
  everyMatching,
  Hall,
  NOBODY_CAME,
  seedOf,
} from '../../../test/support/tournament.js';

const PLAYED = [DRAW, { type: 'played', winner: 0 }, { type: 'played', winner: 1 }];
const MISSED = [NOBODY_CAME, { type: 'played', winner: 0, absent: [1] }];
const ANY = [...PLAYED, ...PLAYED, ...MISSED, { type: 'called-off' }, { type: 'not-started' }];

/** Results come in any order. With `mishaps`, players leave and matches fail as well. */
function playAtRandom({ format, entrants, rounds, matchesPerPairing, mishaps, luck }) {
  const random = chanceFrom(String(luck))('results');
  const plan = { matchesPerPairing, rounds: format === 'swiss' ? rounds : null };
  const hall = new Hall(format, entrants, plan).start();
  const most = hall.view.rounds * entrants * (matchesPerPairing + MOST_DECIDERS);
  for (let results = 0; results < most && hall.owed.length > 0; results++) {
    if (mishaps && below(random, 8) === 0) hall.withdraw(1 + below(random, entrants));
    const { matchId } = pick(random, hall.owed);
    hall.act({ type: 'record', matchId, outcome: pick(random, mishaps ? ANY : PLAYED) });
  }
  return hall;
}

function always(holds, only = {}) {
  const cases = fc.record({
    format: fc.constantFrom(...FORMATS),
    entrants: fc.integer({ min: 2, max: 12 }),
    rounds: fc.integer({ min: 1, max: 9 }),
    matchesPerPairing: fc.integer({ min: 1, max: 3 }),
    mishaps: fc.boolean(),
    luck: fc.nat(),
    ...only,
  });
  const property = fc.property(cases, (given) => holds(playAtRandom(given), given));
  fc.assert(property, { seed: 15, numRuns: Number(process.env.RUNS ?? 40) });
}

const key = (players) => players.map(seedOf).sort().join();
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const expectDistinct = (items) => expect(new Set(items).size).toBe(items.length);
const format = (name) => ({ format: fc.constant(name) });
const CALM = { mishaps: fc.constant(false) };

it('ends, with nobody twice in a round and no match id used twice', () => {
  always(({ view }) => {
    expect(view.status).toBe('finished');
    const seats = view.pairings.flatMap(({ round, players }) =>
      players.flatMap((id) => (id ? `${round} ${id}` : [])),
    );
    expectDistinct(seats);
    expectDistinct(view.pairings.flatMap(({ matchIds }) => matchIds));
  });
});

it('hands out one point for each pairing that counts, and ranks by points', () => {
  always(({ view: { standings, pairings, format, winners } }) => {
    const byePoints = format === 'swiss' ? 1 : 0;
    const worth = pairings.map(
      ({ reason }) => ({ void: 0, 'called-off': 0, bye: byePoints })[reason] ?? 1,
    );
    const points = standings.map((line) => line.points);
    expect(sum(points)).toBe(sum(worth));
    expect(standings.map(({ wins, draws, byes }) => wins + draws / 2 + byes * byePoints)).toEqual(
      points,
    );
    const others = points.slice(winners.length);
    if (format !== 'knockout') expect(others).toEqual(others.toSorted((a, b) => b - a));
  });
});

it('is won by those in the first rank, and never by a player who has left', () => {
  always(({ view: { standings, winners }, log }) => {
    expect(log.at(-1).data).toEqual({ winners });
    const first = standings.filter(({ rank, withdrawn }) => rank === 1 && !withdrawn);
    if (winners.length > 0) expect(winners).toEqual(first.map(({ playerId }) => playerId));
    const stayed = standings.filter(({ withdrawn }) => !withdrawn);
    expect(stayed.map(({ playerId }) => playerId)).toEqual(expect.arrayContaining(winners));
  });
});

it('gives nobody one seat three times running in a Swiss round that could avoid it', () => {
  always(
    ({ view: { pairings, round: last } }) => {
      for (let round = 3; round <= last; round++) {
        const before = pairings.filter((one) => one.round < round).map(({ players }) => players);
        const pairs = pairings.filter((one) => one.round === round).map(({ players }) => players);
        const met = new Set(before.map(key));
        const endsIn = (id, seats) =>
          before
            .filter((players) => players[1] && players.includes(id))
            .map((players) => players.indexOf(id))
            .join('')
            .endsWith(seats);
        const isFair = ([zero, one]) => !zero || !one || !(endsIn(zero, '00') || endsIn(one, '11'));
        const fits = (pair) => !met.has(key(pair)) && (isFair(pair) || isFair(pair.toReversed()));
        const couldBe = everyMatching(pairs.flat()).some((matching) => matching.every(fits));
        if (couldBe) expect(pairs.filter((pair) => !isFair(pair))).toEqual([]);
      }
    },
    {
      ...format('swiss'),
      ...CALM,
      entrants: fc.integer({ min: 6, max: 8 }),
      rounds: fc.constant(5),
      matchesPerPairing: fc.constant(1),
    },
  );
});

it('schedules no match for a player who has left', () => {
  always(
    ({ log }) => {
      const gone = new Set();
      for (const { type, data } of log) {
        if (type === 'EntrantWithdrew') gone.add(data.playerId);
        if (type === 'MatchScheduled')
          expect(data.players.filter((id) => gone.has(id))).toEqual([]);
      }
    },
    { mishaps: fc.constant(true) },
  );
});

it('has every pair exactly once in a round robin, and seats everyone evenly', () => {
  always(({ view, state }, { entrants, mishaps }) => {
    const met = view.pairings
      .filter(({ players }) => players[1])
      .map(({ players }) => key(players));
    expectDistinct(met);
    expect(met).toHaveLength((entrants * (entrants - 1)) / 2);
    if (mishaps) return;
    const matches = pairingsOf(state).flatMap((pairing) => pairing.matches);
    for (const { playerId } of view.standings) {
      const lean = sum(
        matches.map(({ players }) => (players[0] === playerId) - (players[1] === playerId)),
      );
      expect(Math.abs(lean)).toBeLessThanOrEqual(1);
    }
  }, format('round-robin'));
});

it('repeats no more in a Swiss round than the best of all its possible pairings', () => {
  always(
    ({ log }) => {
      const before = [];
      const repeats = (pairs) =>
        sum(pairs.map(key).map((pair) => before.filter((one) => one === pair).length));
      for (const { data } of log.filter(({ type }) => type === 'RoundPaired')) {
        const pairs = data.pairings.map(({ players }) => players);
        expect(repeats(pairs)).toBe(Math.min(...everyMatching(pairs.flat()).map(repeats)));
        before.push(...pairs.map(key));
      }
    },
    { ...format('swiss'), entrants: fc.integer({ min: 2, max: 8 }) },
  );
});

it('repeats no pairing or bye in a whole Swiss, while there are enough opponents', () => {
  always(
    ({ view: { pairings } }, { entrants }) => {
      const fresh = pairings.filter(({ round }) => round < entrants + (entrants % 2));
      expectDistinct(fresh.map(({ players }) => key(players)));
    },
    {
      ...format('swiss'),
      ...CALM,
      entrants: fc.integer({ min: 5, max: 10 }),
      rounds: fc.integer({ min: 4, max: 9 }),
    },
  );
});

it('knocks out all but the winner, once each', () => {
  always(
    ({ view: { standings } }, { entrants }) => {
      expect(standings.map(({ losses }) => losses)).toEqual([0, ...Array(entrants - 1).fill(1)]);
      expect(standings.filter(({ rank }) => rank === 1)).toHaveLength(1);
    },
    { ...format('knockout'), ...CALM, entrants: fc.integer({ min: 2, max: 33 }) },
  );
});
