import { explainTournament, type TournamentVerdict } from '#games';
import { printable } from '#narration';
import type { Standing } from '#tournament';
import { colours } from './colours.js';
import { said, wrapped } from './text.js';

type Reached = Exclude<TournamentVerdict, { status: 'unreadable' }>;

/** As the standings tell them. */
const byId = ({ playerId }: Standing): string => `Player ${playerId}`;

export function tournamentLines(verdict: Reached, signed: boolean): string[] {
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
export function tournamentLine(name: string, verdict: Reached, signed: boolean): string {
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
