import { type GameInfo, GemfallError } from 'gemfall/client';
import { faultInWords } from '#form-shape';
import { asSentence, printable } from '#narration';
import type { MoveRefusal } from '../presenter/presenter.js';
import { capitalised } from '../ui/capitalised.js';
import { reasonOf } from '../ui/refusal.js';

/** Why a move was not made. A game that checks its moves has words of its own, which are kept whole. */
export function moveRefusalOf(error: unknown, { listsExamples }: GameInfo): MoveRefusal {
  if (!(error instanceof GemfallError)) return { detail: reasonOf(error), errors: [] };
  const errors = (error.problem.errors ?? []).map(({ pointer, detail }) => ({
    pointer,
    detail: printable(detail),
  }));
  const faults = errors.map((fault) => capitalised(asSentence(faultInWords(fault))));
  if (faults.length > 0) return { detail: faults.join(' '), errors };
  const isTheGames = listsExamples && error.code === 'illegal-move';
  return { detail: isTheGames ? printable(error.message) : reasonOf(error), errors };
}
