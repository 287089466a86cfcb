import type { GameInfo, TournamentSummary } from '#client';
import { type Cast, counted } from '../cast.js';
import type { Narrator } from '../narrator.js';
import { lengthOf } from '../terms.js';

export type Format = TournamentSummary['format'];

export const FORMAT_NAMES: Record<Format, string> = {
  knockout: 'Knockout',
  swiss: 'Swiss',
  'round-robin': 'Round robin',
};

/** How ties are broken. A knockout has no tie-break. */
export function tieBreakOf({ format, formatVersion }: TournamentSummary): string | null {
  const unplayed =
    formatVersion > 1
      ? ' A bye or a forfeit counts as an opponent on your own score, up to a limit.'
      : '';
  return {
    swiss: `Ties are broken by Buchholz: the points of all your opponents.${unplayed}`,
    'round-robin':
      'Ties are broken by Sonneborn-Berger: the points of those you beat, and half of those you drew with.',
    knockout: null,
  }[format];
}

const ANY_PAIR: Cast = {
  you: null,
  seats: [
    { type: 'player', name: 'The first seat' },
    { type: 'player', name: 'The second seat' },
  ],
};

/** What is agreed to by entering, a phrase for each term. */
export function tournamentTerms(
  { format, rounds, matchesPerPairing, turnSeconds, options, visibility }: TournamentSummary,
  game: GameInfo,
  narrator: Narrator,
): string[] {
  return [
    game.name,
    ...narrator.terms(options, game, ANY_PAIR),
    `${FORMAT_NAMES[format]}${rounds ? ` of ${counted(rounds, 'round')}` : ''}`,
    ...(matchesPerPairing > 1 ? [`${matchesPerPairing} matches a pairing`] : []),
    `${lengthOf(turnSeconds)} a turn`,
    visibility === 'public' ? 'anyone can watch' : 'private',
  ];
}
