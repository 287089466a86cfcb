// Compares a tournament's log with its matches, once each of those has been proved on its own.
import { canonicalJson, difference, playerIn, SEATS, type Setup } from '#two-seats';
import type { MatchOutcome, Terms } from '../events.js';
import { formatOf } from '../formats/formats.js';
import type { ScheduledMatch } from '../pairing.js';
import { standingsOf } from '../standings.js';
import { pairingsOf, type Tournament } from '../tournament.js';
import { exportedMatchIds, type UncheckedExport } from './export.js';
import { type Forgery, retrace } from './retrace.js';

/** What the export of a match has been shown to hold. */
export interface ProvenMatch {
  readonly matchId: string;
  /** The data of its first event. */
  readonly setup: Setup;
  readonly outcome: MatchOutcome;
}

/** The tournament that an export tells of, or the first thing in it that cannot be so. */
export function audit(file: UncheckedExport, proven: readonly ProvenMatch[]): Tournament | Forgery {
  const tournament = retrace(file);
  if ('kind' in tournament) return tournament;
  return (
    extraMatch(tournament, proven) ??
    misreportedMatch(tournament, proven) ??
    changedDeck(proven) ??
    reusedDeal(proven) ??
    wrongStandings(tournament, file) ??
    tournament
  );
}

function extraMatch(tournament: Tournament, proven: readonly ProvenMatch[]): Forgery | null {
  const expected = new Set(exportedMatchIds(tournament));
  const extra = proven.find(({ matchId }) => !expected.delete(matchId));
  if (!extra) return null;
  const reason = `Match ${extra.matchId} is there twice, or the log does not say that it was played.`;
  return { kind: 'extra-match', reason };
}

function misreportedMatch(tournament: Tournament, proven: readonly ProvenMatch[]): Forgery | null {
  const byId = new Map(proven.map((match) => [match.matchId, match]));
  for (const { round, table, matches } of pairingsOf(tournament)) {
    for (const scheduled of matches) {
      const found = misreport(tournament.plan, scheduled, byId.get(scheduled.matchId));
      const name = `Match ${scheduled.matchId}, of round ${round} at table ${table}`;
      if (found) return { ...found, reason: `${name}: ${found.reason}.` };
    }
  }
  return null;
}

function misreport(plan: Terms, scheduled: ScheduledMatch, match?: ProvenMatch): Forgery | null {
  const { players, outcome } = scheduled;
  if (outcome === null || outcome.type === 'not-started') return null;
  if (!match) return { kind: 'missing-match', reason: 'its export is not there' };

  const { setup } = match;
  const options = Object.entries(setup.options).filter(([name]) =>
    Object.hasOwn(plan.options, name),
  );
  const terms = difference(
    {
      game: plan.game,
      players,
      turnSeconds: plan.turnSeconds,
      clock: plan.clock,
      options: plan.options,
    },
    {
      game: setup.game,
      players: setup.seats.map(playerIn),
      turnSeconds: setup.turnSeconds,
      clock: setup.clock,
      options: Object.fromEntries(options),
    },
  );
  if (terms !== null) return { kind: 'wrong-terms', reason: terms };

  const played = told(formatOf(plan).recorded(match.outcome));
  if (played === told(outcome)) return null;
  return { kind: 'wrong-result', reason: `the log says ${told(outcome)}, but in fact ${played}` };
}

function told(outcome: MatchOutcome): string {
  if (outcome.type !== 'played') return 'it was called off';
  const result = outcome.winner === null ? 'it was drawn' : `seat ${outcome.winner} won`;
  const noShows = outcome.absent ? ` with no-shows in seats [${outcome.absent.join()}]` : '';
  return `${result}${noShows}${outcome.walkover ? ', by a walkover' : ''}`;
}

/** The log hides each entrant's deck, but their matches show whether they kept to one. */
function changedDeck(proven: readonly ProvenMatch[]): Forgery | null {
  const decks = new Map<string | null, string>();
  for (const { matchId, setup } of proven) {
    for (const seat of SEATS) {
      const playerId = playerIn(setup.seats[seat]);
      const deck = canonicalJson(setup.loadouts?.[seat] ?? null);
      if ((decks.get(playerId) ?? deck) !== deck) {
        const reason = `Player ${playerId} has another deck in match ${matchId} than before.`;
        return { kind: 'changed-deck', reason };
      }
      decks.set(playerId, deck);
    }
  }
  return null;
}

function reusedDeal(proven: readonly ProvenMatch[]): Forgery | null {
  const matchBySeed = new Map<string, string>();
  for (const { matchId, setup } of proven) {
    const earlier = matchBySeed.get(setup.seed);
    if (earlier !== undefined)
      return { kind: 'reused-deal', reason: `Matches ${earlier} and ${matchId} have one seed.` };
    matchBySeed.set(setup.seed, matchId);
  }
  return null;
}

function wrongStandings(tournament: Tournament, { standings }: UncheckedExport): Forgery | null {
  const found = difference(standingsOf(tournament), standings, ['standings']);
  return found === null ? null : { kind: 'standings', reason: `By the results, ${found}.` };
}
