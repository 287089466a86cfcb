// After any command, a tournament goes on by itself until it is over or waits only for matches.
import { decisionOn, matchToReplay } from './decision.js';
import type { TournamentEvent } from './events.js';
import { evolve } from './evolve.js';
import { formatOf } from './formats/formats.js';
import { awaitedMatch, countedMatches, matchIdFor, type Pairing } from './pairing.js';
import { winnersOf } from './standings.js';
import type { Playing, Tournament } from './tournament.js';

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
