import type { Made, Sample } from '#own-game';
import type { Counterexample } from './messages.js';

const MOST_LISTED = 20;

/** A mistake for its author: where it is, the rule that it breaks, the remedy, and the way there. */
export function reportOf({ kind, account, place, seats, seed, moves }: Counterexample): string[] {
  const lines = [`${place ?? ''}: ${account[0] ?? ''}`, ...account.slice(1)];
  if (seats === null || seed === null) return lines;
  const heading = moves.length === 0 ? 'Moves: none; this is the first position.' : 'Moves:';
  // The same moves over and over say nothing.
  const listed = kind === 'endless' ? moves.slice(0, MOST_LISTED) : moves;
  const more = listed.length < moves.length ? [`  and ${moves.length - listed.length} more`] : [];
  return [...lines, `Seats: ${seats}`, `Seed: ${seed}`, heading, ...listed.map(lineOf), ...more];
}

function lineOf({ seat, move }: Made, index: number): string {
  return `  ${index + 1}. seat ${seat}: ${JSON.stringify(move)}`;
}

const MOST_LINE = 300;
const MOST_FIELDS = 20;
const MOST_FIELD_LINE = 120;

/** What others see of one move and the position after it, for the author to look through. */
export function sampleReportOf({ seat, move, sights }: Sample): string[] {
  return [
    `Look for secrets in what others see after seat ${seat} opens with ${cut(JSON.stringify(move), MOST_LINE)}.`,
    ...sights.flatMap(({ viewer, isTeamMate, move: shown, words, view }) => [
      viewer === null
        ? 'A spectator sees'
        : `Seat ${viewer}${isTeamMate ? ', a team-mate,' : ''} sees`,
      `  the move: ${shown === null ? 'only that one was made' : cut(JSON.stringify(shown), MOST_LINE)}`,
      ...(words ? [`  in words: ${cut(words, MOST_LINE)}`] : []),
      ...linesOf(view),
    ]),
  ];
}

/** A long view gets a line for each field, so that a large board does not push a secret out. */
function linesOf(view: unknown): string[] {
  const text = JSON.stringify(view);
  if (text.length <= MOST_LINE || typeof view !== 'object' || !view || Array.isArray(view))
    return [`  the view: ${cut(text, MOST_LINE)}`];
  const fields = Object.entries(view).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const more =
    fields.length > MOST_FIELDS ? [`and ${fields.length - MOST_FIELDS} more fields`] : [];
  const lines = [...fields.slice(0, MOST_FIELDS), ...more];
  return ['  the view:', ...lines.map((line) => `    ${cut(line, MOST_FIELD_LINE)}`)];
}

function cut(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
}
