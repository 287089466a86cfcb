import { type GameInfo, GemfallError } from 'gemfall/client';
import { asSentence, labelOf, printable } from '#narration';
import { pathIn } from '../own-game/shape.js';
import { capitalized } from '../own-game/view-layout.js';
import type { MoveRefusal } from '../presenter/presenter.js';
import { reasonOf } from '../ui/refusal.js';

/** Why a move was not made. A game that checks its moves has words of its own, which are kept whole. */
export function moveRefusalOf(error: unknown, { listsExamples }: GameInfo): MoveRefusal {
  if (!(error instanceof GemfallError)) return { detail: reasonOf(error), errors: [] };
  const errors = (error.problem.errors ?? []).map(({ pointer, detail }) => ({
    pointer,
    detail: printable(detail),
  }));
  if (errors.length > 0)
    return { detail: errors.map((one) => faultInWords(one)).join(' '), errors };
  const isTheGames = listsExamples && error.code === 'illegal-move';
  return { detail: isTheGames ? printable(error.message) : reasonOf(error), errors };
}

/** "Ships, 2, row: must be at most 10." A person counts the items of a list from 1. */
function faultInWords({ pointer, detail }: MoveRefusal['errors'][number]): string {
  const steps = pathIn(pointer).map((step) =>
    /^\d+$/.test(step) ? String(Number(step) + 1) : labelOf(step),
  );
  return `${capitalized(steps.join(', ') || 'the move')}: ${asSentence(detail)}`;
}
