import { rulesOf } from '#games';
import { chooseMove, type ComputerTurn, type Move, type Setup } from '#match';

export interface Search {
  readonly setup: Setup;
  readonly turn: ComputerTurn;
}

/** Runs in a worker thread. */
export default function search({ setup, turn }: Search): Move {
  return chooseMove(rulesOf(setup), turn, setup.seed);
}
