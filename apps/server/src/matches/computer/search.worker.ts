import { workerData } from 'piscina';
import { openRulebook } from '#game-files';
import { chanceKeyOf, chooseMove, type ComputerTurn, type Move, type Setup } from '#match';
import { firstWorkingMove, type Trial } from './working-move.js';

export interface Search {
  readonly setup: Setup;
  readonly turn: ComputerTurn;
  /** Left out, the search takes all the time that it needs. */
  readonly allowedMs?: number;
}

// A rulebook holds functions, which cannot be sent to a thread, so each opens its own.
const rulebook = await openRulebook(workerData as string[], { isServed: true });

/** Runs in a worker thread. */
export default function search({ setup, turn, allowedMs = Infinity }: Search): Move {
  const start = performance.now();
  return chooseMove(
    rulebook.of(setup),
    turn,
    chanceKeyOf(setup),
    () => (performance.now() - start) / allowedMs,
  );
}

export function findWorkingMove(trial: Trial): Move | null {
  return firstWorkingMove(rulebook.forBoard(trial.match), trial);
}
