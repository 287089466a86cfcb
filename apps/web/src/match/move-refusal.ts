import { type GameInfo, GemfallError, type ProblemDocument } from 'gemfall/client';
import { faultInWords } from '#form-shape';
import { asSentence, printable } from '#narration';
import type { MoveRefusal } from '../presenter/presenter.js';
import { capitalised } from '../ui/capitalised.js';
import { reasonOf } from '../ui/refusal.js';

/** Why a move was not made. A game that checks its moves has words of its own, which are kept whole. */
export function moveRefusalOf(error: unknown, { listsExamples }: GameInfo): MoveRefusal {
  if (!(error instanceof GemfallError)) return { detail: reasonOf(error), errors: [] };
  const isTheGames = listsExamples && error.code === 'illegal-move';
  const isToldWhole = isTheGames || (error.problem.errors ?? []).length > 0;
  return isToldWhole ? refusedMove(error.problem) : { detail: reasonOf(error), errors: [] };
}

/** The faults that a move's schema found or, without any, the words that it was refused in. */
export function refusedMove(problem: Pick<ProblemDocument, 'detail' | 'errors'>): MoveRefusal {
  const errors = (problem.errors ?? []).map(({ pointer, detail }) => ({
    pointer,
    detail: printable(detail),
  }));
  const faults = errors.map((fault) => capitalised(asSentence(faultInWords(fault))));
  return { detail: faults.length > 0 ? faults.join(' ') : printable(problem.detail), errors };
}
