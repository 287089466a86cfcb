import { TIMED_OUT, withinTime } from '#game-files';
import { decide, type Game, GameFault, type Match, type Move, type Seat, seatViewer } from '#match';
import { moveKey } from '#own-game';

/** A first round gives each move this long, so that a quick one is found among endless ones. */
const QUICK_ROUND_MS = 5000;
const QUICK_MS = { least: 5, most: 50 };
/** Moves that were too slow for that get their whole time, but only so many of them. */
const MOST_SLOW_MOVES = 10;

/** A seat that is to move in a match of a game from a file. Plain JSON. */
export interface Trial {
  readonly match: Match;
  readonly seat: Seat;
  /** These have failed on the server already, and are not run again. */
  readonly failed: readonly Move[];
}

/** A legal move on which the game's code does not fail. Null if the seat has none, or cannot see them. */
export function firstWorkingMove(game: Game, { match, seat, failed }: Trial): Move | null {
  const known = new Set(failed.map(moveKey));
  const moves = unlessFaulty(() => movesInSight(game, match, seat)) ?? [];
  const untried = moves.filter((move) => !known.has(moveKey(move)));
  const works = (move: Move): boolean =>
    unlessFaulty(() => decide(game, match, { type: 'move', seat, move }, Date.now())) !== null;

  const share = Math.floor(QUICK_ROUND_MS / Math.max(1, untried.length));
  const quickMs = Math.min(Math.max(share, QUICK_MS.least), QUICK_MS.most);
  const slow: Move[] = [];
  for (const move of untried) {
    const outcome = withinTime(quickMs, () => works(move));
    if (outcome === true) return move;
    if (outcome === TIMED_OUT) slow.push(move);
  }
  return slow.slice(0, MOST_SLOW_MOVES).find(works) ?? null;
}

/** All that a player's read of the match asks of the game. */
function movesInSight(game: Game, { progress }: Match, seat: Seat): readonly Move[] {
  if (progress.status !== 'playing') return [];
  const view = game.view(progress.board, seatViewer(seat));
  game.draw?.(view);
  return game.legalMoves(progress.board, seat);
}

function unlessFaulty<T>(call: () => T): T | null {
  try {
    return call();
  } catch (error) {
    if (error instanceof GameFault) return null;
    throw error;
  }
}
