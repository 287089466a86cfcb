// A tournament in words: its terms, its entrants and how it stands.
import type { GameInfo, Pairing, Tournament, TournamentSummary } from '#client';
import { type Cast, counted, personCalled, tagOf } from './cast.js';
import type { Narrator } from './narrate.js';
import { timingOf } from './time.js';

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
  { format, rounds, matchesPerPairing, turnSeconds, clock, options, visibility }: TournamentSummary,
  game: GameInfo,
  narrator: Narrator,
): string[] {
  return [
    game.name,
    ...narrator.terms(options, game, ANY_PAIR),
    `${FORMAT_NAMES[format]}${rounds ? ` of ${counted(rounds, 'round')}` : ''}`,
    ...(matchesPerPairing > 1 ? [`${matchesPerPairing} matches a pairing`] : []),
    timingOf({ turnSeconds, clock }),
    visibility === 'public' ? 'anyone can watch' : 'private',
  ];
}

/** What to call each entrant, by id. Namesakes get their tags. */
export function entrantNames({ entrants }: Pick<Tournament, 'entrants'>): (id: string) => string {
  const called = entrants.map(({ name }) => personCalled(name));
  const names = new Map(
    entrants.map(({ playerId, name }) => {
      const text = personCalled(name);
      const isAlone = called.indexOf(text) === called.lastIndexOf(text);
      return [playerId, isAlone ? text : `${text} ${tagOf(playerId)}`];
    }),
  );
  return (id) => names.get(id) ?? 'Unknown player';
}

/** Where someone stands in a tournament. `out` is knocked out. */
type Part = 'none' | 'entered' | 'withdrawn' | 'out';

export function partOf({ entrants, format, pairings }: Tournament, id: string | undefined): Part {
  const entrant = entrants.find(({ playerId }) => playerId === id);
  if (!entrant) return 'none';
  if (entrant.withdrawn) return 'withdrawn';
  const hasLost = pairings.some(
    ({ players, decided, winner }) =>
      decided && players.includes(entrant.playerId) && winner !== entrant.playerId,
  );
  return format === 'knockout' && hasLost ? 'out' : 'entered';
}

const DEPARTURES = {
  withdrawn: 'You have withdrawn.',
  removed: 'You were taken out of the tournament.',
  'no-show': 'You are out, because you missed two matches in a row.',
};

/** What an entrant with no match to play is waiting for. Null if there is nothing to say. */
export function outlookOf(tournament: Tournament, id: string | undefined): string | null {
  const { status, round, rounds, entrants, pairings } = tournament;
  const part = partOf(tournament, id);
  if (part === 'none' || status === 'finished' || status === 'cancelled') return null;
  const reason = entrants.find(({ playerId }) => playerId === id)?.reason;
  if (reason) return DEPARTURES[reason];
  if (part === 'out') return 'You are knocked out.';
  if (status === 'open') return 'You are in. Your first match begins when the organiser starts.';
  const mine = pairings.findLast(({ players }) => players.some((player) => player === id));
  if (mine?.round === round && !mine.decided) return 'Your pairing is being played.';
  const bye = mine?.round === round && mine.players[1] === null ? 'You have a bye. ' : '';
  const next = round === rounds ? 'Others are still playing.' : 'You go on when this round ends.';
  return bye + next;
}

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
