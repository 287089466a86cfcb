import type { Tournament } from '#client';
import { personCalled } from '../cast.js';
import { tagOf } from '../tag.js';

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
export type Part = 'none' | 'entered' | 'withdrawn' | 'out';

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
