import type { Game, Level, Move, Situation } from './game.js';
import { type Match, seatsToMove } from './match.js';
import { chanceFrom, pick, type Random } from './random.js';
import type { Seat } from './seat.js';
import { seatViewer } from './viewer.js';

/** A move that a computer owes, with all that goes into choosing it. Plain JSON. */
export interface ComputerTurn {
  readonly level: string;
  readonly situation: Situation;
  /** How many moves the seat has made before this one. */
  readonly movesMade: number;
}

export function computersToMove(match: Match): Seat[] {
  return seatsToMove(match).filter((seat) => match.seats[seat].type === 'computer');
}

/** The turn of the computer in this seat, or null if no computer is to move there. */
export function computerTurn(game: Game, match: Match, seat: Seat): ComputerTurn | null {
  const { progress, setup } = match;
  const occupant = match.seats[seat];
  if (progress.status !== 'playing' || occupant.type !== 'computer') return null;
  if (!progress.toMove.includes(seat)) return null;
  return {
    level: occupant.level,
    movesMade: progress.movesMade[seat],
    situation: {
      seat,
      options: setup.options,
      view: game.view(progress.board, seatViewer(seat)),
      legalMoves: game.legalMoves(progress.board, seat),
    },
  };
}

/** The same seed and the same moves give the same choice, on any server and after any restart. */
export function chooseMove(game: Game, turn: ComputerTurn, seed: string): Move {
  const level = levelOf(game, turn.level);
  if (!level) throw new RangeError(`${game.name} has no level "${turn.level}".`);
  const random = chanceFrom(seed)(`computer/${turn.situation.seat}/${turn.movesMade}`);
  return level.choose(turn.situation, random);
}

export function levelOf(game: Game, name: string): Level | undefined {
  return Object.hasOwn(game.levels, name) ? game.levels[name] : undefined;
}

/** A level that fits any game. */
export const randomLevel = {
  description: 'Makes any legal move, each as likely as the next.',
  choose: <M>({ legalMoves }: { legalMoves: readonly M[] }, random: Random): M =>
    pick(random, legalMoves),
};
