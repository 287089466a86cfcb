import type { Fact } from './draft.js';
import {
  type Clock,
  isLifeCycleEvent,
  type Joining,
  type LifeCycleEvent,
  type LoggedEvent,
  type Result,
  type Setup,
} from './events.js';
import type { Game, Move } from './game.js';
import {
  isOver,
  isPerson,
  type Match,
  playerIn,
  seatsToMove,
  type Status,
  teamsOf,
} from './match.js';
import type { Seat, Viewer } from './seat.js';
import { awaitedSeats, hostOf } from './seating.js';
import { chanceOf } from './setup.js';

/** What a viewer may know of a match, apart from the board. */
export interface MatchSummary
  extends
    Pick<Match, 'id' | 'version' | 'hash' | 'seats' | 'banks' | 'createdAt'>,
    Pick<
      Setup,
      'game' | 'seedCommitment' | 'rated' | 'label' | 'options' | 'visibility' | 'turnSeconds'
    > {
  readonly status: Status;
  readonly you: Seat | null;
  readonly host: Seat;
  readonly teams: readonly number[];
  readonly awaited: readonly Seat[];
  readonly left: readonly Seat[];
  readonly drawOffers: readonly Seat[];
  readonly clock: Clock | null;
  readonly toMove: readonly Seat[];
  readonly deadline: string | null;
  readonly legalMoves: readonly Move[];
  readonly result: Result | null;
  readonly seed: string | null;
}

/** An event as a viewer gets it. */
export interface EventView extends LoggedEvent {
  readonly redacted?: true;
  /** The move in the game's own words, if it has any. */
  readonly text?: string;
}

/** How a seat, or a spectator, sees this match now: secrets end with the match. */
export function viewerOf(match: Match, seat: Seat | null): Viewer {
  const playerId = seat === null ? null : playerIn(match.seats[seat]);
  return { seat, playerId, seesAll: isOver(match), seesDecks: 'board' in match.progress };
}

/** A match can be listed without its rules, and then offers no move. */
export function summarize(game: Game | null, match: Match, viewer: Viewer): MatchSummary {
  const { seat } = viewer;
  const { setup, progress } = match;
  const toMove = seatsToMove(match);
  const running = progress.status === 'playing';
  const sealed = progress.status === 'cancelled' && hidesDeckFrom(setup, viewer);
  return {
    id: match.id,
    game: setup.game,
    status: progress.status,
    version: match.version,
    hash: match.hash,
    seats: match.seats,
    you: seat,
    host: hostOf(setup),
    teams: teamsOf(setup),
    awaited: progress.status === 'waiting' ? awaitedSeats(match) : [],
    left: match.left.flat(),
    drawOffers: (running ? progress.drawOffers : undefined) ?? [],
    toMove,
    deadline: running ? progress.deadline : null,
    legalMoves:
      game && running && seat !== null && toMove.includes(seat) && isPerson(match, seat)
        ? game.legalMoves(progress.board, seat, chanceOf(setup))
        : [],
    result: progress.status === 'finished' ? progress.result : null,
    seedCommitment: setup.seedCommitment,
    seed: isOver(match) && !sealed ? setup.seed : null,
    rated: setup.rated,
    label: setup.label,
    options: setup.options,
    visibility: setup.visibility,
    turnSeconds: setup.turnSeconds,
    clock: setup.clock ?? null,
    banks: match.banks,
    createdAt: match.createdAt,
  };
}

/** The board as a viewer may see it, or null if play never started. */
export function viewBoard(game: Game, { progress }: Match, viewer: Viewer): unknown {
  return 'board' in progress ? game.view(progress.board, viewer) : null;
}

/** What only the match of a game of one's own has, each null unless the game gives it. */
export interface GameWords {
  /** The view as text. */
  readonly drawing?: string | null;
  /** Each of the legal moves in words. */
  readonly moveTexts?: readonly string[] | null;
}

export function wordsOf(
  game: Game,
  match: Match,
  { state, legalMoves }: { readonly state: unknown; readonly legalMoves: readonly Move[] },
): GameWords {
  if (game.file === undefined) return {};
  const describe = game.describeMove?.bind(game);
  return {
    drawing: 'board' in match.progress ? (game.draw?.(state) ?? null) : null,
    moveTexts: describe ? legalMoves.map((move) => describe(move)) : null,
  };
}

/** An event that has been viewed, with words for as much of a move as is left in it. */
export function described(game: Pick<Game, 'describeMove'>, event: EventView): EventView {
  const text = 'move' in event.data ? game.describeMove?.(event.data.move) : undefined;
  return text === undefined ? event : { ...event, text };
}

export function viewEvent(
  game: Pick<Game, 'redact'>,
  event: LoggedEvent,
  viewer: Viewer,
): EventView {
  if (viewer.seesAll) return viewPastEvent(event, viewer);
  const data = redact(game, event, viewer);
  if (data === null) return event;
  const { matchId, version, step, type, at, hash } = event;
  return { matchId, version, step, type, at, data, hash, redacted: true };
}

function redact(game: Pick<Game, 'redact'>, fact: Fact, viewer: Viewer): object | null {
  if (!isLifeCycleEvent(fact)) return game.redact(fact, viewer);
  const { type, data }: LifeCycleEvent = fact;
  switch (type) {
    case 'MatchCreated':
      return openSetup(data, viewer);
    case 'PlayerJoined':
      return openJoining(data, viewer);
    case 'SeatGivenBack':
    case 'ComputerSeated':
    case 'MatchStarted':
    case 'TurnChanged':
    case 'PlayerResigned':
    case 'TurnTimedOut':
    case 'DrawOffered':
    case 'TimeGivenBack':
    case 'MatchCancelled':
    case 'MatchEnded':
      return null;
  }
}

/** Entropy is as secret as the seed: a seed that leaks then shows no hand, and helps no joiner. */
function openJoining({ entropy, ...open }: Joining, viewer: Viewer): object | null {
  const isOwn = viewer.seat === open.seat && (viewer.playerId ?? open.playerId) === open.playerId;
  return entropy === undefined || isOwn ? null : open;
}

/**
 * Until play starts, and for ever if it never does, a deck is known only to its own seat. The seed
 * stays hidden with it, or a guess at the deck could be tested against the event's hash.
 */
export function hidesDeckFrom({ loadouts = [] }: Setup, viewer: Viewer): boolean {
  return !viewer.seesDecks && loadouts.some((loadout, seat) => loadout && seat !== viewer.seat);
}

/** A set-up's decks, with null for each that the viewer may not see. */
function loadoutsFor({ loadouts }: Setup, viewer: Viewer): Setup['loadouts'] {
  if (!loadouts || viewer.seesDecks) return loadouts;
  return loadouts.map((loadout, seat) => (seat === viewer.seat ? loadout : null));
}

/** An event of a match that is over, which needs no rules: only an unplayed deck is still hidden. */
export function viewPastEvent(
  event: LoggedEvent,
  viewer: Viewer,
): LoggedEvent & { readonly redacted?: true } {
  if (!isLifeCycleEvent(event) || event.type !== 'MatchCreated') return event;
  const setup: Setup = event.data;
  if (!hidesDeckFrom(setup, viewer)) return event;
  return { ...event, data: openSetup(setup, viewer), redacted: true };
}

/** A set-up without its seed, or any deck or entropy that is not the viewer's to see. */
export function openSetup(setup: Setup, viewer: Viewer): Omit<Setup, 'seed'> {
  const { entropy, host, seatDrawn, teams, clock } = setup;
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
    ...(setup.loadouts && { loadouts: loadoutsFor(setup, viewer) }),
    ...(entropy !== undefined && viewer.seat === hostOf(setup) && { entropy }),
    ...(host !== undefined && { host }),
    ...(seatDrawn && { seatDrawn }),
    ...(teams && { teams }),
    ...(clock && { clock }),
  };
}
