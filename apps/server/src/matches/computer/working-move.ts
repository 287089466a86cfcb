import { TIMED_OUT, withinTime } from '#game-files';
import {
  chanceOf,
  decide,
  type Game,
  GameFault,
  type Match,
  type Move,
  type Seat,
  seatViewer,
} from '#match';

/** A move that takes longer than this is not tried on the thread that answers requests. */
export const QUICK_MS = 80;

/** Some legal moves of a seat that is to move, in a match of a game from a file. Plain JSON. */
export interface Trial {
  readonly match: Match;
  readonly seat: Seat;
  readonly moves: readonly Move[];
}

/** A seat's legal moves. It has none if the game's code fails as its player reads the match. */
export function movesInSight(game: Game, { progress, setup }: Match, seat: Seat): readonly Move[] {
  if (progress.status !== 'playing') return [];
  const moves = unlessFaulty(() => {
    const view = game.view(progress.board, seatViewer(seat));
    game.draw?.(view);
    return game.legalMoves(progress.board, seat, chanceOf(setup));
  });
  return moves ?? [];
}

/** False if the game's code fails on this move. */
export function works(game: Game, { match, seat }: Trial, move: Move): boolean {
  return unlessFaulty(() => decide(game, match, { type: 'move', seat, move }, Date.now())) !== null;
}

/** Each move first gets only a moment, so that a quick one is soon found among endless ones. */
export function firstWorkingMove(game: Game, trial: Trial): Move | null {
  const slow: Move[] = [];
  for (const move of trial.moves) {
    const outcome = withinTime(QUICK_MS, () => works(game, trial, move));
    if (outcome === true) return move;
    if (outcome === TIMED_OUT) slow.push(move);
  }
  return slow.find((move) => works(game, trial, move)) ?? null;
}

function unlessFaulty<T>(call: () => T): T | null {
  try {
    return call();
  } catch (error) {
    if (error instanceof GameFault) return null;
    throw error;
  }
}
