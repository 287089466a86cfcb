import type { Fact } from './draft.js';
import {
  isLifeCycleEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  type Result,
  type Setup,
} from './events.js';
import type { Game, Move } from './game.js';
import { isOver, type Match, seatsToMove, type Status } from './match.js';
import type { Seat } from './seat.js';
import type { Viewer } from './viewer.js';

/** What a viewer may know of a match, apart from the board. */
export interface MatchSummary
  extends
    Pick<Match, 'id' | 'version' | 'hash' | 'seats' | 'createdAt'>,
    Pick<
      Setup,
      'game' | 'seedCommitment' | 'rated' | 'label' | 'options' | 'visibility' | 'turnSeconds'
    > {
  readonly status: Status;
  readonly you: Seat | null;
  readonly toMove: readonly Seat[];
  readonly deadline: string | null;
  readonly legalMoves: readonly Move[];
  readonly result: Result | null;
  readonly seed: string | null;
}

/** An event as a viewer gets it. */
export interface EventView extends LoggedEvent {
  readonly redacted?: true;
}

/** How a seat, or a spectator, sees this match now: secrets end with the match. */
export function viewerOf(match: Match, seat: Seat | null): Viewer {
  return { seat, seesAll: isOver(match) };
}

export function summarize(game: Game, match: Match, { seat }: Viewer): MatchSummary {
  const { setup, progress } = match;
  const toMove = seatsToMove(match);
  const running = progress.status === 'playing';
  return {
    id: match.id,
    game: setup.game,
    status: progress.status,
    version: match.version,
    hash: match.hash,
    seats: match.seats,
    you: seat,
    toMove,
    deadline: running ? progress.deadline : null,
    legalMoves:
      running && seat !== null && toMove.includes(seat)
        ? game.legalMoves(progress.board, seat)
        : [],
    result: progress.status === 'finished' ? progress.result : null,
    seedCommitment: setup.seedCommitment,
    seed: isOver(match) ? setup.seed : null,
    rated: setup.rated,
    label: setup.label,
    options: setup.options,
    visibility: setup.visibility,
    turnSeconds: setup.turnSeconds,
    createdAt: match.createdAt,
  };
}

/** The board as a viewer may see it, or null if play never started. */
export function viewBoard(game: Game, { progress }: Match, viewer: Viewer): object | null {
  return 'board' in progress ? game.view(progress.board, viewer) : null;
}

export function viewEvent(game: Game, event: LoggedEvent, viewer: Viewer): EventView {
  const data = viewer.seesAll ? null : redact(game, event, viewer);
  if (data === null) return event;
  const { matchId, version, step, type, at, hash } = event;
  return { matchId, version, step, type, at, data, hash, redacted: true };
}

function redact(game: Game, fact: Fact, viewer: Viewer): object | null {
  if (!isLifeCycleEvent(fact)) return game.redact(fact, viewer);
  const { type, data }: LifeCycleEvent = fact;
  switch (type) {
    case 'MatchCreated':
      return openSetup(data);
    case 'PlayerJoined':
    case 'MatchStarted':
    case 'TurnChanged':
    case 'PlayerResigned':
    case 'TurnTimedOut':
    case 'MatchCancelled':
    case 'MatchEnded':
      return null;
  }
}

function openSetup(setup: Setup): Omit<Setup, 'seed'> {
  return {
    formatVersion: setup.formatVersion,
    game: setup.game,
    rulesVersion: setup.rulesVersion,
    seats: setup.seats,
    invitation: setup.invitation,
    options: setup.options,
    visibility: setup.visibility,
    turnSeconds: setup.turnSeconds,
    label: setup.label,
    rated: setup.rated,
    seedCommitment: setup.seedCommitment,
  };
}
