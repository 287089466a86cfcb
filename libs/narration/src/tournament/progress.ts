import type { Pairing, Tournament, TournamentSummary } from '#client';
import { counted } from '../cast.js';
import { entrantNames } from './entrants.js';

/** Such as 2½. A tie-break can come to quarters. */
export function pointsText(points: number): string {
  const whole = Math.floor(points);
  const fraction = ['', '¼', '½', '¾'][(points - whole) * 4];
  if (fraction === undefined) return points.toFixed(2);
  return whole === 0 && fraction !== '' ? fraction : `${whole}${fraction}`;
}

export function roundName({ format, rounds }: TournamentSummary, round: number): string {
  const last = ['Final', 'Semi-finals', 'Quarter-finals'];
  return (format === 'knockout' && rounds !== null && last[rounds - round]) || `Round ${round}`;
}

/** In a word or two, for a list. */
export function stageOf(tournament: TournamentSummary): string {
  const { status, round } = tournament;
  const playing = roundName(tournament, round);
  return { open: 'Open', playing, finished: 'Finished', cancelled: 'Cancelled' }[status];
}

/** How a tournament stands, in a sentence. */
export function progressOf(tournament: Tournament): string {
  const { status, round, rounds, entrantCount } = tournament;
  switch (status) {
    case 'open':
      return `Open for entries: ${counted(entrantCount, 'player')} so far.`;
    case 'playing':
      return `Round ${round} of ${rounds ?? round} is being played.`;
    case 'cancelled':
      return tournament.pairings.some(({ decided }) => !decided)
        ? 'The tournament was cancelled. Matches that had begun are played out: they count for ratings, but not here.'
        : 'The tournament was cancelled.';
    case 'finished':
      return resultOf(tournament);
  }
}

function resultOf(tournament: Tournament): string {
  const nameOf = entrantNames(tournament);
  const names = tournament.winners.map(nameOf);
  if (names.length === 0) return 'The tournament is over, and nobody won it.';
  if (names.length === 1) return `${names.join()} wins the tournament.`;
  const who = names.length === 2 ? names.join(' and ') : counted(names.length, 'player');
  return `${who} share first place.`;
}

/** Why a pairing ended as it did, unless that was by play. */
export function remarkOn({ reason }: Pairing): string {
  return {
    played: '',
    forfeit: 'By forfeit',
    seed: 'Level: won on seeding',
    bye: 'Bye',
    void: 'Both lose by forfeit',
    'called-off': 'Called off: counts for neither',
  }[reason ?? 'played'];
}

/** What a pairing gave one of its players. Empty until it is decided. */
export function scoreIn({ decided, winner, reason }: Pairing, playerId: string): string {
  if (!decided) return '';
  if (winner === null && reason === 'played') return '½';
  return winner === playerId ? '1' : '0';
}
