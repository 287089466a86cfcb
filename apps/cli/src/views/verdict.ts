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

type Reached = Exclude<SignedVerdict, { status: 'unreadable' }>;
type Broken = Extract<SignedVerdict, { status: 'broken' }>;

/** A log that holds is told apart from one that only agrees with itself. */
export type Grade = 'holds' | 'selfConsistent' | 'broken';

export function gradeOf({ status }: Pick<Reached, 'status'>, { vouched }: Explanation): Grade {
  if (status === 'broken') return status;
  return vouched ? 'holds' : 'selfConsistent';
}

export function verdictLines(verdict: Reached, seatNames?: readonly string[]): string[] {
  const { heading, vouched, outcome, proved, notProved } = explain(
    verdict,
    seatNames?.map(printable),
  );
  if (verdict.status === 'broken') {
    const first = verdict.version === null ? heading : `Broken at version ${verdict.version}.`;
    return [colours.red(first), ...said(verdict.version === null ? verdict.reason : why(verdict))];
  }
  const { matchId, game, version } = verdict;
  return [
    ...(vouched
      ? [colours.green(`Match ${matchId} holds.`)]
      : [colours.yellow(heading), `Match ${matchId}.`]),
    ...said(`${game}, ${version} events. ${outcome ?? ''}`),
    ...[...proved, notProved.join(' ')].flatMap((text) => ['', ...wrapped(text)]),
  ];
}

/** How `gemfall verify` could have proved more. */
export function flagHints(verdict: Reached): string[] {
  if (verdict.status !== 'holds') return [];
  const { receiptVersion, version, signature, dealt, kept } = verdict;
  const keys = `--keys the server's keys${signature === 'absent' ? ', with a signed export' : ''}`;
  const hints = [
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
  const where = verdict.version === null ? '' : ` at version ${verdict.version}`;
  return colours.red(printable(`${name}: broken${where}. ${why(verdict)}`));
}

export function tallyLine(tally: Record<Grade | 'unreadable', number>): string {
  const { holds, selfConsistent, broken, unreadable } = tally;
  const agree = selfConsistent === 1 ? 'agrees with itself' : 'agree with themselves';
  const held = holds + selfConsistent;
  const lesser = `Of the ${held} that held, ${selfConsistent} only ${agree}.\n`;
  return `${selfConsistent > 0 ? lesser : ''}${held} held, ${broken} broken, ${unreadable} unreadable.`;
}

/** The reason, and the forgery's name if it has one. */
function why(verdict: Broken): string {
  return verdict.kind === 'log' ? verdict.reason : `${verdict.reason} ${explain(verdict).heading}`;
}

type ReachedOnTournament = Exclude<TournamentVerdict, { status: 'unreadable' }>;

/** As the standings tell them. */
const byId = ({ playerId }: Standing): string => `Player ${playerId}`;

export function tournamentLines(verdict: ReachedOnTournament, signed: boolean): string[] {
  const { heading, vouched, outcome, proved, notProved } = explainTournament(verdict, signed, byId);
  if (verdict.status === 'broken') return [colours.red(heading), ...said(verdict.reason)];

  const { tournament, matches, notStarted } = verdict;
  const { id, name, game, format, status, standings } = tournament;
  const unproved = notStarted > 0 ? ` Never started, by the log alone: ${notStarted}.` : '';
  return [
    ...(vouched
      ? [colours.green(`Tournament ${id} holds.`)]
      : [...wrapped(colours.yellow(heading)), `Tournament ${id}.`]),
    ...said(`${name}: ${game}, ${format}, ${status}. Matches checked: ${matches}.${unproved}`),
    ...said(outcome ?? ''),
    '',
    colours.dim(row(COLUMNS, 'Player')),
    ...standings.map(standingRow),
    ...[proved.join(' '), ...notProved].flatMap((text) => ['', ...wrapped(text)]),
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
  return printable(`${name}: tournament ${verdict.tournament.id}${told} ${outcome ?? ''}`);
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
