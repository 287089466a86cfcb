import type { Game, Level, Move, Situation, Spent } from './game.js';
import { computerIn, type Match, seatsToMove, teamsOf } from './match.js';
import { chanceFrom, pick, type Random } from './random.js';
import { type Seat, seatViewer } from './seat.js';
import { chanceOf } from './setup.js';

/** A move that a computer owes, with all that goes into choosing it. Plain JSON. */
export interface ComputerTurn {
  readonly level: string;
  readonly situation: Situation;
  /** How many moves the seat has made before this one. */
  readonly movesMade: number;
}

export function computersToMove(match: Match): Seat[] {
  return seatsToMove(match).filter((seat) => computerIn(match, seat) !== null);
}

/** The turn of the computer in this seat, or null if no computer is to move there. */
export function computerTurn(game: Game, match: Match, seat: Seat): ComputerTurn | null {
  const level = computerIn(match, seat);
  return level === null ? null : turnOf(game, match, seat, level);
}

/** A seat's turn as some level would be handed it, whoever sits there. */
export function turnOf(
  game: Game,
  { progress, setup }: Match,
  seat: Seat,
  level: string,
): ComputerTurn | null {
  if (progress.status !== 'playing' || !progress.toMove.includes(seat)) return null;
  return {
    level,
    movesMade: progress.movesMade[seat] ?? 0,
    situation: {
      seat,
      teams: teamsOf(setup),
      options: setup.options,
      view: game.view(progress.board, seatViewer(seat)),
      legalMoves: game.legalMoves(progress.board, seat, chanceOf(setup)),
    },
  };
}

/** Unless it is hurried, the same seed and moves give the same choice, on any server at any time. */
export function chooseMove(game: Game, turn: ComputerTurn, seed: string, spent?: Spent): Move {
  const level = levelOf(game, turn.level);
  if (!level) throw new RangeError(`${game.name} has no level "${turn.level}".`);
  return level.choose(turn.situation, drawFor(turn, seed), spent);
}

/** The chance that belongs to one turn. Nothing about the deal can be learned from it. */
export function drawFor({ situation, movesMade }: ComputerTurn, seed: string): Random {
  return chanceFrom(seed)(`computer/${situation.seat}/${movesMade}`);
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
