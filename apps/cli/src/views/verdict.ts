import {
  explain,
  explainTournament,
  type Explanation,
  type SignedVerdict,
  type TournamentVerdict,
} from '#games';
import { printable } from '#narration';
import type { Standing } from '#tournament';
import { colours, said, wrapped } from './text.js';

/** A verdict that has something to tell. One that is `unreadable` has, if all but its rules fit. */
type Told<V> = V extends { status: 'unreadable'; rest?: infer Rest } ? V & { rest: Rest } : V;
type Reached = Told<SignedVerdict>;
type Broken = Extract<SignedVerdict, { status: 'broken' }>;

export const isReached = <V extends SignedVerdict | TournamentVerdict>(
  verdict: V,
): verdict is V & Told<V> => verdict.status !== 'unreadable' || verdict.rest !== undefined;

export const findingsIn = <Found>(
  verdict: (Found & { status: 'holds' }) | { status: 'unreadable'; rest: Found },
): Found => (verdict.status === 'unreadable' ? verdict.rest : verdict);

/** A log that holds is told apart from one that only agrees with itself. */
export type Grade = 'holds' | 'selfConsistent' | 'notReplayed' | 'broken';

export function gradeOf({ status }: Pick<Reached, 'status'>, { vouched }: Explanation): Grade {
  if (status === 'broken') return status;
  if (status === 'unreadable') return 'notReplayed';
  return vouched ? 'holds' : 'selfConsistent';
}

/** A heading that is no success is a warning, unless all that it lacks is the rules. */
const lesser = ({ heading, intact }: Explanation): string =>
  intact ? heading : colours.yellow(heading);

export function verdictLines(verdict: Reached, seatNames?: readonly string[]): string[] {
  const explanation = explain(verdict, seatNames?.map(printable));
  const { heading, vouched, outcome, proved, notProved } = explanation;
  if (verdict.status === 'broken') {
    const first = verdict.version === null ? heading : `Broken at version ${verdict.version}.`;
    return [colours.red(first), ...said(verdict.version === null ? verdict.reason : why(verdict))];
  }
  const { matchId, game, version } = findingsIn(verdict);
  return [
    ...(vouched
      ? [colours.green(`Match ${matchId} holds.`)]
      : [...wrapped(lesser(explanation)), printable(`Match ${matchId}.`)]),
    ...said(`${game}, ${version} events. ${outcome ?? ''}`),
    ...[...proved, notProved.join(' ')].flatMap((text) => ['', ...said(text)]),
  ];
}

/** How `gemfall verify` could have proved more. */
export function flagHints(verdict: Reached): string[] {
  if (verdict.status === 'broken') return [];
  const { receiptVersion, version, signature, dealt, kept } = findingsIn(verdict);
  const keys = `--keys the server's keys${signature === 'absent' ? ', with a signed export' : ''}`;
  const hints = [
    ...(verdict.status === 'holds' ? [] : ["--game the game's file"]),
    ...(receiptVersion === version ? [] : ['--receipt the last hash or receipt that you received']),
    ...(signature === 'good' ? [] : [keys]),
    ...(dealt && kept.entropy !== null && !kept.terms ? ['--terms what you asked for'] : []),
  ];
  return hints.length > 0 ? ['', ...wrapped(`To prove more, give ${hints.join(', and ')}.`)] : [];
}

/** The verdict on one of several matches. */
export function verdictLine(name: string, verdict: Reached, seatNames?: readonly string[]): string {
  if (verdict.status === 'holds') {
    const { vouched, outcome } = explain(verdict, seatNames);
    const told = vouched ? 'holds, and is signed' : 'only agrees with itself';
    return printable(`${name}: match ${verdict.matchId} ${told}. ${outcome ?? ''}`);
  }
  if (verdict.status === 'unreadable') {
    const { heading, outcome } = explain(verdict, seatNames);
    return printable(`${name}: match ${verdict.rest.matchId}. ${heading} ${outcome ?? ''}`);
  }
  const where = verdict.version === null ? '' : ` at version ${verdict.version}`;
  return colours.red(printable(`${name}: broken${where}. ${why(verdict)}`));
}

export function tallyLine(tally: Record<Grade | 'unreadable', number>): string {
  const { holds, selfConsistent, notReplayed, broken, unreadable } = tally;
  const agree = selfConsistent === 1 ? 'agrees with itself' : 'agree with themselves';
  const held = holds + selfConsistent;
  return [
    ...(notReplayed > 0 ? [`${notReplayed} fit, as far as can be told without the rules.`] : []),
    ...(selfConsistent > 0 ? [`Of the ${held} that held, ${selfConsistent} only ${agree}.`] : []),
    `${held} held, ${broken} broken, ${unreadable} unreadable.`,
  ].join('\n');
}

/** The reason, and the forgery's name if it has one. */
function why(verdict: Broken): string {
  return verdict.kind === 'log' ? verdict.reason : `${verdict.reason} ${explain(verdict).heading}`;
}

type ReachedOnTournament = Told<TournamentVerdict>;

/** As the standings tell them. */
const byId = ({ playerId }: Standing): string => `Player ${playerId}`;

export function tournamentLines(verdict: ReachedOnTournament, signed: boolean): string[] {
  const explanation = explainTournament(verdict, signed, byId);
  const { heading, vouched, outcome, proved, notProved } = explanation;
  if (verdict.status === 'broken') return [colours.red(heading), ...said(verdict.reason)];

  const { tournament, matches, notStarted } = findingsIn(verdict);
  const { id, name, game, format, status, standings } = tournament;
  const unproved = notStarted > 0 ? ` Never started, by the log alone: ${notStarted}.` : '';
  return [
    ...(vouched
      ? [colours.green(`Tournament ${id} holds.`)]
      : [...wrapped(lesser(explanation)), `Tournament ${id}.`]),
    ...said(`${name}: ${game}, ${format}, ${status}. Matches checked: ${matches}.${unproved}`),
    ...said(outcome ?? ''),
    '',
    colours.dim(row(COLUMNS, 'Player')),
    ...standings.map(standingRow),
    ...[proved.join(' '), ...notProved].flatMap((text) => ['', ...said(text)]),
  ];
}

/** The verdict on a tournament among other exports. */
export function tournamentLine(
  name: string,
  verdict: ReachedOnTournament,
  signed: boolean,
): string {
  const { heading, vouched, outcome } = explainTournament(verdict, signed, byId);
  if (verdict.status === 'broken')
    return colours.red(printable(`${name}: broken. ${heading} ${verdict.reason}`));
  const told = vouched ? ' holds, and its matches are signed.' : `. ${heading}`;
  return printable(
    `${name}: tournament ${findingsIn(verdict).tournament.id}${told} ${outcome ?? ''}`,
  );
}

const COLUMNS = ['Rank', 'Points', 'Won', 'Drew', 'Lost', 'Byes', 'Tie-break'];

function standingRow(standing: Standing): string {
  const { rank, points, wins, draws, losses, byes, tieBreak, playerId } = standing;
  return row([rank, points, wins, draws, losses, byes, tieBreak].map(String), playerId);
}

/** An export holds no names, so a player is told by id. */
function row(cells: readonly string[], player: string): string {
  return `${cells.map((cell, at) => cell.padStart(COLUMNS[at]?.length ?? 0)).join(' ')}  ${player}`;
}
