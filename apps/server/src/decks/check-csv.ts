import { deckFromCsv, UnreadableCsv, withBanner } from '#client';
import { invalid, pathOf, refusal, type Refusal } from '#match';
import { screen } from '../http/screen.js';
import type { DeckJudge } from './deck-judge.js';
import type { CsvQuery, DeckCheck, DeckProblem } from './deck.dto.js';

/** Checks a spreadsheet's list of cards, and gives it back as a deck. The query overrules the file. */
export function checkCsv(text: string, query: CsvQuery, judge: DeckJudge): DeckCheck | Refusal {
  try {
    const { deck: read, lines } = deckFromCsv(text, judge.catalogue);
    const fault = screen({ deck: read });
    if (fault) return invalid([fault]);
    const deck = judge.asMeant(withBanner(read, query, judge.catalogue));
    const { problems, ...standing } = judge.standingOf(deck);
    return { ...standing, problems: problems.map((problem) => onItsLine(problem, lines)), deck };
  } catch (error) {
    if (error instanceof UnreadableCsv) return refusal('invalid-request', error.message);
    throw error;
  }
}

function onItsLine(
  { pointer, detail, prevents }: DeckProblem,
  lines: readonly number[],
): DeckProblem {
  const [field, index] = pathOf(pointer);
  const line = field === 'cards' ? lines[Number(index)] : undefined;
  return { pointer, detail: line ? `${detail} (line ${line})` : detail, prevents, line };
}
