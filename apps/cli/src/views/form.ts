// How a move's questions, and a refusal of the move, look.
import stringWidth from 'string-width';
import type { GameInfo, GemfallError } from '#client';
import { faultInWords } from '#form-shape';
import { printable, printableLines } from '#narration';
import { reasonOf } from '../connection/refusals.js';
import type { MoveForm } from '../play/form/move-form.js';
import type { Question } from '../play/form/questions.js';
import { clipped, colours, COLUMNS, said, wrapped } from './text.js';

export const FORM_HELP =
  'Enter keeps what is in [brackets]. Here a command starts with a slash: /back, /cancel, /board or /help.';

export const MORE_FORM_HELP =
  '/back asks the last question again, /skip leaves out what is optional, and /cancel drops the move. ' +
  'The other commands need a slash too, as in /resign. For an answer that starts with one, type two.';

/** A long hint stands above the prompt, to leave room for the answer. */
const hasShortHint = ({ label, hint }: Question): boolean =>
  stringWidth(label + hint) <= COLUMNS - 10;

export function questionLines({ question }: MoveForm): string[] {
  if (!question) return [];
  const { about, hint, label } = question;
  return [
    ...(about === undefined ? [] : said(about)),
    ...(hint === '' || hasShortHint(question) ? [] : said(`${label}: ${hint}`)),
  ].map((line) => colours.dim(line));
}

export function questionPrompt({ question, suggestion }: MoveForm): string {
  if (!question) return '';
  const hint = question.hint !== '' && hasShortHint(question) ? ` (${question.hint})` : '';
  const kept = suggestion ?? question.ifLeftOut;
  return printable(
    `${question.label}${hint}${kept === undefined ? '' : ` [${clipped(kept, 20)}]`}> `,
  );
}

/** A game that checks its moves refuses in its own words, and its schema names each field at fault. */
export function refusalLines(error: GemfallError, game: GameInfo | undefined): string[] {
  const faults = error.problem.errors?.map(faultInWords);
  const isGames = error.code === 'illegal-move' && game?.listsExamples;
  return (faults ?? [isGames ? error.message : reasonOf(error)])
    .flatMap(printableLines)
    .flatMap((line) => wrapped(colours.red(line)));
}
