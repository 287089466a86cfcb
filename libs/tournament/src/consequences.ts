// After any command, a tournament goes on by itself until it is over or waits only for matches.
import type { Pair } from '#two-seats';
import type { Decision, TournamentEvent } from './events.js';
import { evolve } from './evolve.js';
import { formatOf } from './formats/formats.js';
import {
  aheadOf,
  awaitedMatch,
  cameTo,
  countedMatches,
  matchesWon,
  matchIdFor,
  type Pairing,
  type ScheduledMatch,
  wasContested,
} from './pairing.js';
import { winnersOf } from './standings.js';
import { hasLeft, type Playing, type Tournament } from './tournament.js';

export function withConsequences(
  before: Tournament,
  causes: readonly TournamentEvent[],
): TournamentEvent[] {
  const events = [...causes];
  let tournament = causes.reduce(evolve, before);
  while (tournament.status === 'playing') {
    const event = nextEvent(tournament);
    if (!event) break;
    events.push(event);
    tournament = evolve(tournament, event);
  }
  return events;
}

function nextEvent(tournament: Playing): TournamentEvent | null {
  const undecided = tournament.current.filter(({ decision }) => decision === null);
  if (undecided.length === 0) return nextRound(tournament) ?? finish(tournament);
  const idle = undecided.find((pairing) => !awaitedMatch(pairing));
  return idle ? nextAtTable(tournament, idle) : null;
}

function nextAtTable(tournament: Playing, pairing: Pairing): TournamentEvent {
  const { round, table, matches } = pairing;
  const [first, second] = pairing.players;
  if (second === null) {
    const winner = formatOf(tournament.plan).bye === 'rests' ? null : first;
    return { type: 'PairingDecided', data: { round, table, winner, reason: 'bye' } };
  }
  const decision = decisionOn(tournament, pairing, [first, second]);
  if (decision) return { type: 'PairingDecided', data: { round, table, ...decision } };

  const matchId = matchIdFor(tournament.plan.id, round, table, matches.length + 1);
  const failed = matchToReplay(tournament, pairing);
  const swapped = countedMatches(pairing).length % 2 === 1;
  const terms = failed
    ? { players: failed.players, replaces: failed.matchId }
    : { players: swapped ? ([second, first] as const) : ([first, second] as const) };
  return { type: 'MatchScheduled', data: { round, table, matchId, ...terms } };
}

function nextRound(tournament: Playing): TournamentEvent | null {
  if (tournament.round === tournament.rounds) return null;
  const pairings = formatOf(tournament.plan).pair(tournament);
  if (pairings.length === 0) return null;
  return { type: 'RoundPaired', data: { round: tournament.round + 1, pairings } };
}

function finish(tournament: Playing): TournamentEvent {
  return { type: 'TournamentFinished', data: { winners: winnersOf(tournament) } };
}

/** How a pairing ends that waits for no match, or null if it has another to play. */
function decisionOn(tournament: Playing, pairing: Pairing, players: Pair<string>): Decision | null {
  if (players.some((playerId) => hasLeft(tournament, playerId)))
    return byForfeit(tournament, pairing, players);
  if (matchToReplay(tournament, pairing)) return null;
  return formatOf(tournament.plan).decide(tournament, pairing, players);
}

/** A match that was called off, or could not start, is played again, but only once. */
function matchToReplay({ plan }: Playing, { matches }: Pairing): ScheduledMatch | undefined {
  const last = matches.at(-1);
  const isOwed = last?.outcome?.type !== 'played' && last?.replaces === undefined;
  return isOwed && formatOf(plan).replays ? last : undefined;
}

/** Each match that was not played counts for the one who stayed, unless they missed the last. */
function byForfeit(tournament: Playing, pairing: Pairing, players: Pair<string>): Decision {
  const { plan } = tournament;
  const played = pairing.matches.filter(({ outcome }) => outcome?.type === 'played');
  const missedLast = (id: string): boolean =>
    played.flatMap((match) => cameTo(match, id) ?? []).at(-1) === false;
  const stayer = players.find((id) => !hasLeft(tournament, id) && !missedLast(id)) ?? null;
  const unplayed = Math.max(0, plan.matchesPerPairing - played.length);
  const winner = aheadOf(
    players,
    (playerId) => matchesWon(pairing, playerId) + (playerId === stayer ? unplayed : 0),
  );
  const contested = wasContested(pairing);
  if (winner !== null) {
    const isForfeit = !contested || (winner === stayer && unplayed > 0);
    return { winner, reason: isForfeit ? 'forfeit' : 'played' };
  }
  if (formatOf(plan).allowsDraws && contested) return { winner, reason: 'played' };
  return { winner: stayer, reason: stayer === null ? 'void' : 'forfeit' };
}
