import type { TournamentEvent } from './events.js';
import type { Pairing } from './pairing.js';
import { type Open, type Over, pairingsOf, type Playing, type Tournament } from './tournament.js';

/** Folds a whole log. */
export function tournamentFrom([first, ...rest]: readonly TournamentEvent[]): Tournament {
  if (first?.type !== 'TournamentCreated')
    throw new RangeError("A tournament's log begins with TournamentCreated.");
  return rest.reduce<Tournament>(evolve, { status: 'open', plan: first.data, entrants: [] });
}

/** The state after an event. It applies no rule: whatever was decided is in the event. */
export function evolve(tournament: Tournament, event: TournamentEvent): Tournament {
  switch (tournament.status) {
    case 'open':
      return evolveOpen(tournament, event);
    case 'playing':
      return evolvePlaying(tournament, event);
    case 'finished':
    case 'cancelled':
      throw misplaced(tournament, event);
  }
}

function evolveOpen(open: Open, event: TournamentEvent): Tournament {
  const { type, data } = event;
  switch (type) {
    case 'EntrantJoined':
      return { ...open, entrants: [...open.entrants, { ...data, withdrawn: false }] };
    case 'EntrantWithdrew':
      return { ...open, entrants: open.entrants.filter((one) => one.playerId !== data.playerId) };
    case 'TournamentStarted':
      return { ...open, status: 'playing', round: 0, rounds: data.rounds, past: [], current: [] };
    case 'TournamentCancelled':
      return { ...open, status: 'cancelled', round: 0, rounds: null, past: [] };
    default:
      throw misplaced(open, event);
  }
}

function evolvePlaying(playing: Playing, event: TournamentEvent): Tournament {
  const { type, data } = event;
  switch (type) {
    case 'EntrantWithdrew': {
      const entrants = playing.entrants.map((one) =>
        one.playerId === data.playerId ? { ...one, withdrawn: true, reason: data.reason } : one,
      );
      return { ...playing, entrants };
    }
    case 'RoundPaired': {
      const { round, pairings } = data;
      const current = pairings.map((table) => ({ round, ...table, matches: [], decision: null }));
      return { ...playing, round, past: pairingsOf(playing), current };
    }
    case 'MatchScheduled': {
      const { matchId, players, replaces } = data;
      return atTable(playing, data.table, ({ matches }) => ({
        matches: [...matches, { matchId, players, replaces, outcome: null }],
      }));
    }
    case 'ResultRecorded':
      return atTable(playing, data.table, ({ matches }) => ({
        matches: matches.map((match) =>
          match.matchId === data.matchId ? { ...match, outcome: data.outcome } : match,
        ),
      }));
    case 'PairingDecided':
      return atTable(playing, data.table, () => ({
        decision: { winner: data.winner, reason: data.reason },
      }));
    case 'TournamentFinished':
      return over(playing, 'finished');
    case 'TournamentCancelled':
      return over(playing, 'cancelled');
    default:
      throw misplaced(playing, event);
  }
}

function atTable(
  playing: Playing,
  table: number,
  change: (pairing: Pairing) => Partial<Pairing>,
): Playing {
  const current = playing.current.map((pairing) =>
    pairing.table === table ? { ...pairing, ...change(pairing) } : pairing,
  );
  return { ...playing, current };
}

function over(playing: Playing, status: Over['status']): Over {
  const { plan, entrants, round, rounds } = playing;
  return { status, plan, entrants, round, rounds, past: pairingsOf(playing) };
}

function misplaced({ status }: Tournament, { type }: TournamentEvent): RangeError {
  return new RangeError(`${type} cannot happen to a tournament that is ${status}.`);
}
