import type { GameInfo, Schemas, Tournament } from '#client';
import {
  counted,
  entrantNames,
  FORMAT_NAMES,
  pointsText,
  printable,
  progressOf,
  remarkOn,
  roundName,
  scoreIn,
  stageOf,
  tieBreakOf,
  tournamentTerms,
} from '#narration';
import { presenterOf } from '../games/presenters.js';
import { clipped, colours, FULL_WIDTH, said, wrapped } from './text.js';

const NAME_COLUMNS = 30;

export async function headingLines(
  tournament: Tournament,
  game: GameInfo | undefined,
): Promise<string[]> {
  const { narrator } = await presenterOf(tournament.game);
  const terms = game ? tournamentTerms(tournament, game, narrator) : [];
  return [...wrapped(colours.bold(printable(tournament.name))), ...said(terms.join(' · '))];
}

export function listLines({ items, next }: Schemas['TournamentPage']): string[] {
  if (items.length === 0) return ['You have no tournaments, and there are no public ones.'];
  const lines = items.flatMap((one) => {
    const facts = [
      stageOf(one),
      one.game,
      FORMAT_NAMES[one.format],
      counted(one.entrantCount, 'player'),
    ];
    return [
      `${one.id}  ${colours.bold(clipped(printable(one.name), FULL_WIDTH - one.id.length - 2))}`,
      ...wrapped(printable(facts.join(' · ')), '  '),
    ];
  });
  return next === null ? lines : [...lines, 'There are more: raise --limit, or give --status.'];
}

/** The name comes last, where no script can put the columns out of line. */
export function standingLines(tournament: Tournament): string[] {
  const { round, standings, entrants } = tournament;
  const nameOf = entrantNames(tournament);
  const progress = said(progressOf(tournament));
  if (round === 0)
    return [...progress, ...entrants.flatMap(({ playerId }) => wrapped(nameOf(playerId), '  '))];

  const headings = [
    'Rank',
    'Points',
    'Won',
    'Drawn',
    'Lost',
    'Byes',
    ...(tieBreakOf(tournament) ? ['Tie-break'] : []),
  ];
  const line = (cells: readonly (string | number)[], name: string): string =>
    [...headings.map(({ length }, index) => String(cells[index]).padStart(length)), name].join(
      '  ',
    );
  return [
    ...progress,
    colours.bold(line(headings, 'Player')),
    ...standings.map(
      ({ rank, playerId, points, wins, draws, losses, byes, tieBreak, withdrawn }) => {
        const mark = withdrawn ? ' (withdrawn)' : '';
        const name = clipped(nameOf(playerId), NAME_COLUMNS - mark.length) + mark;
        return line(
          [rank, pointsText(points), wins, draws, losses, byes, pointsText(tieBreak)],
          name,
        );
      },
    ),
  ];
}

/** Those of the latest round, each with the id of its last match. */
export function pairingLines(tournament: Tournament): string[] {
  const nameOf = entrantNames(tournament);
  const latest = tournament.pairings.filter(({ round }) => round === tournament.round);
  const lines = latest.flatMap((pairing) => {
    const players = pairing.players.filter((id) => id !== null);
    const score = pairing.decided ? players.map((id) => scoreIn(pairing, id)).join('–') : 'against';
    const names = players.map(nameOf);
    const remark = remarkOn(pairing).toLowerCase();
    const line = names.join(` ${score} `) + (remark && ` (${remark})`);
    return [
      ...wrapped(names.length === 1 ? `${names.join()} has a bye` : line, '  '),
      ...pairing.matchIds.slice(-1).map((id) => colours.dim(`    match ${id}`)),
    ];
  });
  return latest.length === 0
    ? []
    : ['', colours.bold(roundName(tournament, tournament.round)), ...lines];
}
