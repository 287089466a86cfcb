import { BrokenRule, type Made, type Mistake, type Sample } from '#own-game';
import { accountOf, placeOf } from '../author-errors.js';
import type { Counterexample, MistakeAccount } from './messages.js';

const FOR_SPECTATORS = 'Mend that line, and mind that the seat is null for a spectator.';
const REMEDIES: Readonly<Record<string, string>> = {
  play: 'Mend that line, or leave the move out of legalMoves, or have refuse turn it down.',
  refuse: 'Mend that line, and mind that it is sent any move that passes moveSchema.',
  describeMove: 'Mend that line, and mind that it is also given what showMove leaves of a move.',
  view: FOR_SPECTATORS,
  showMove: FOR_SPECTATORS,
};

/** What a member threw or the rule that it broke, with the remedy. */
export function accountOfFault({
  member,
  cause,
}: Pick<Mistake, 'member' | 'cause'>): Omit<MistakeAccount, 'kind'> {
  const at = cause instanceof Error ? placeOf(cause, '.') : '';
  const account =
    cause instanceof BrokenRule
      ? [`${member} breaks a rule.`, cause.message]
      : [
          `${member} threw ${accountOf(cause, '.').text.replace(at, '')}`,
          `No part of a game may throw. ${REMEDIES[member] ?? 'Mend that line.'}`,
        ];
  return { member, account, place: at.replace(' at ', '') || undefined };
}

/** Where a mistake is, the rule that it breaks, and the remedy. */
export function linesOfAccount({ place, account }: Omit<MistakeAccount, 'kind'>): string[] {
  return [`${place ?? ''}: ${account[0] ?? ''}`, ...account.slice(1)];
}

const MOST_LISTED = 20;

/** A mistake for its author, and the way there. */
export function reportOf(found: Counterexample): string[] {
  const { kind, seats, seed, moves } = found;
  const lines = linesOfAccount(found);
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
