import { type Pair, pairOf } from '#two-seats';
import type { Decision, Table, Terms, TournamentEvent } from './events.js';
import { matchesWon, type Pairing } from './pairing.js';
import { type Standing, standingsOf, winnersOf } from './standings.js';
import { pairingsOf, type Tournament, type TournamentStatus } from './tournament.js';

export interface PairingView extends Table {
  readonly round: number;
  /** In order of play, without any that could not be started. */
  readonly matchIds: readonly string[];
  /** Matches won, in the order of `players`. */
  readonly score: Pair<number>;
  readonly winner: string | null;
  /** Null while the pairing goes on. */
  readonly reason: Decision['reason'] | null;
}

/** What anyone who may see a tournament is shown. It has no deck, and no player's name. */
export interface TournamentView extends Terms {
  readonly status: TournamentStatus;
  /** 0 before the start. */
  readonly round: number;
  readonly standings: readonly Standing[];
  /** Empty until it is finished. */
  readonly winners: readonly string[];
  readonly pairings: readonly PairingView[];
}

export function viewOf(tournament: Tournament): TournamentView {
  const { plan, status } = tournament;
  return {
    formatVersion: plan.formatVersion,
    id: plan.id,
    name: plan.name,
    organiserId: plan.organiserId,
    game: plan.game,
    format: plan.format,
    matchesPerPairing: plan.matchesPerPairing,
    options: plan.options,
    turnSeconds: plan.turnSeconds,
    clock: plan.clock,
    visibility: plan.visibility,
    status,
    round: status === 'open' ? 0 : tournament.round,
    rounds: status === 'open' ? plan.rounds : (tournament.rounds ?? plan.rounds),
    standings: standingsOf(tournament),
    winners: status === 'finished' ? winnersOf(tournament) : [],
    pairings: pairingsOf(tournament).map(viewPairing),
  };
}

function viewPairing(pairing: Pairing): PairingView {
  const { round, table, players, matches, decision } = pairing;
  const started = matches.filter(({ outcome }) => outcome?.type !== 'not-started');
  return {
    round,
    table,
    players,
    matchIds: started.map(({ matchId }) => matchId),
    score: pairOf((side) => matchesWon(pairing, players[side] ?? '')),
    winner: decision?.winner ?? null,
    reason: decision?.reason ?? null,
  };
}

/** An event as a player may read it. Null stands for anyone else, the operator included. */
export function viewEvent<Event extends TournamentEvent>(
  event: Event,
  viewerId: string | null,
): Event | (Event & { readonly redacted: true }) {
  const fact: TournamentEvent = event;
  if (fact.type !== 'EntrantJoined') return event;
  const { playerId, loadout } = fact.data;
  return !loadout || playerId === viewerId
    ? event
    : { ...event, data: { playerId }, redacted: true };
}
