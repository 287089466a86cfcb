import type { Sample } from '#own-game';

const MOST_LINE = 300;
const MOST_FIELDS = 20;
const MOST_FIELD_LINE = 120;

/** What others see of one move and the position after it, for the author to look through. */
export function sampleReportOf({ seat, move, sights }: Sample): string[] {
  return [
    `Look for secrets in what others see after seat ${seat} opens with ${cut(JSON.stringify(move), MOST_LINE)}.`,
    ...sights.flatMap(({ viewer, move: shown, view }) => [
      viewer === null ? 'A spectator sees' : `Seat ${viewer} sees`,
      `  the move: ${shown === null ? 'only that one was made' : cut(JSON.stringify(shown), MOST_LINE)}`,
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
