import { exportedTournament } from '../../../test/support/tournament-export.js';
import { Hall, seed } from '../../../test/support/tournament.js';
import { gwentFull } from '#gwent-full';
import { verifyTournament } from './verify.js';

const swiss = (how) => exportedTournament(new Hall('swiss', 5).start(), how);
const HONEST = swiss();
const eventOf = ({ events }, wanted) => events.find(({ type }) => type === wanted);

function forged(change) {
  const file = structuredClone(HONEST);
  change(file);
  return file;
}

it.each(
  ['round-robin', 'swiss', 'knockout'].flatMap((format) =>
    [1, 2].map((number) => [format, number]),
  ),
)('holds for a %s with mishaps, in format %i', (format, formatVersion) => {
  const hall = new Hall(format, 5, { formatVersion }).start();
  hall.play({ type: 'not-started' });
  hall.withdraw(2);
  const file = exportedTournament(hall, { calledOff: 1, missed: 3 });
  expect(file.formatVersion).toBe(formatVersion);
  expect(verifyTournament(file)).toEqual({
    status: 'holds',
    tournament: hall.view,
    matches: file.matches.length,
    notStarted: 1,
  });
});

it('holds for one that was cancelled', () => {
  const hall = new Hall('swiss', 4).start();
  hall.act({ type: 'cancel' });
  expect(verifyTournament(exportedTournament(hall))).toMatchObject({ status: 'holds', matches: 0 });
});

it.each([
  [
    'log',
    /RoundPaired here, whose data.pairings.0.players.0/,
    (file) => eventOf(file, 'RoundPaired').data.pairings[0].players.reverse(),
  ],
  ['log', /PairingDecided here/, (file) => (eventOf(file, 'PairingDecided').data.winner = seed(1))],
  ['log', /TournamentFinished here/, (file) => (file.events.at(-1).data.winners = [])],
  ['log', /Version 3: .* missing, repeated or moved/, (file) => file.events.splice(2, 1)],
  ['log', /formatVersion should be 1/, (file) => (file.formatVersion = 1)],
  ['log', /ends here/, (file) => file.events.pop()],
  ['log', /nothing should follow/, (file) => file.events.push(file.events[1])],
  ['log', /another tournament's/, (file) => (file.events[1].tournamentId = seed(9))],
  [
    'log',
    /give no ResultRecorded/,
    (file) => (eventOf(file, 'ResultRecorded').data.matchId = seed(9)),
  ],
  ['log', /already-entered/, (file) => (file.events[2].data = file.events[1].data)],
  ['log', /Version 2: .*must be an object/, (file) => (file.events[1] = null)],
  [
    'broken-match',
    /matches.1, at version/,
    (file) => (file.matches[1].events.at(-1).data.winner = null),
  ],
  ['missing-match', /round 1 at table 1/, (file) => file.matches.shift()],
  ['extra-match', /twice/, (file) => file.matches.push(file.matches[0])],
  ['standings', /standings.4.points should be/, (file) => (file.standings[4].points = 9)],
  ['standings', /standings.0.rank should be 1/, (file) => file.standings.reverse()],
])('finds a changed file: %s, %s', (kind, reason, change) => {
  expect(verifyTournament(forged(change))).toEqual({
    status: 'broken',
    kind,
    reason: expect.stringMatching(reason),
  });
});

// In these the log agrees with itself, and each match holds on its own.
it.each([
  [
    'wrong-result',
    /the log says it was drawn, but in fact seat \d won/,
    { report: () => ({ type: 'played', winner: null }) },
  ],
  [
    'wrong-result',
    /the log says it was drawn, but in fact it was drawn with no-shows/,
    { missed: 1, report: () => ({ type: 'played', winner: null }) },
  ],
  ['extra-match', /does not say that it was played/, { report: () => ({ type: 'not-started' }) }],
  ['wrong-terms', /players.0 should be/, { terms: ({ seats }) => ({ seats: seats.toReversed() }) }],
  ['wrong-terms', /turnSeconds should be 60, but is 30/, { terms: () => ({ turnSeconds: 30 }) }],
  ['reused-deal', /one seed/, { terms: () => ({ seed: '5eed'.repeat(16) }) }],
])("finds a server's lie: %s, %s", (kind, reason, how) => {
  expect(verifyTournament(swiss(how))).toEqual({
    status: 'broken',
    kind,
    reason: expect.stringMatching(reason),
  });
});

describe('with decks', () => {
  const decks = Object.values(gwentFull.decks.ready).map(
    (deck) => gwentFull.decks.check(deck).loadout,
  );
  function duel(terms = () => ({})) {
    const options = gwentFull.schemas.options.parse({});
    const hall = new Hall('swiss', 0, { game: gwentFull.id, options, matchesPerPairing: 2 });
    for (const n of [1, 2]) hall.act({ type: 'join', playerId: seed(n), loadout: decks[n] });
    return exportedTournament(hall.start(), { game: gwentFull, terms });
  }

  it('holds with the decks left out of the log', () => {
    const file = duel();
    expect(JSON.stringify(file.events)).not.toContain('loadout');
    expect(verifyTournament(file).status).toBe('holds');
  });

  it('finds a deck that changed between matches', () => {
    expect(verifyTournament(duel(() => ({ loadouts: decks.slice(0, 2) }))).kind).toBe(
      'changed-deck',
    );
  });

  it('finds options that were not those of the tournament', () => {
    expect(verifyTournament(duel(() => ({ options: { anyDeck: true } })))).toMatchObject({
      kind: 'wrong-terms',
      reason: expect.stringContaining('options.anyDeck'),
    });
  });
});

it.each([
  [null, /not a tournament export/],
  [HONEST.matches[0], /not a tournament export/],
  [{ ...HONEST, formatVersion: 3 }, /later release/],
  [{ ...HONEST, matches: undefined }, /"matches" is required/],
  [{ ...HONEST, matches: [7] }, /matches.0: It is not a match export/],
])('says why it cannot read case %#', (json, reason) => {
  expect(verifyTournament(json)).toEqual({
    status: 'unreadable',
    reason: expect.stringMatching(reason),
  });
});
