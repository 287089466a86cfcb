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

/** A knockout has none. */
export const TIE_BREAKS: Partial<Record<Format, string>> = {
  swiss: 'Ties are broken by Buchholz: the points of all your opponents.',
  'round-robin':
    'Ties are broken by Sonneborn-Berger: the points of those you beat, and half of those you drew with.',
};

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
