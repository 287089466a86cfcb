import type { MatchSummary, Seat } from '#client';
import { imitatesLabel } from './imitation.js';
import { printable, visiblePart } from './printable.js';

/** Who is in a match, and who is being told about it. */
export type Cast = Pick<MatchSummary, 'seats' | 'you'> &
  Partial<Pick<MatchSummary, 'tournamentId'>>;

/** What to call a seat's occupant. Two with one name are told apart by seat. */
export function nameOf({ seats }: Cast, seat: Seat): string {
  const names = seats.map(({ type, name, level }, index) => {
    if (type === 'computer') return `Computer (${printable(level ?? '')})`;
    return type === 'open' ? 'Open seat' : personCalled(name ?? `Seat ${index}`);
  });
  const name = names[seat] ?? '';
  return names[0] === names[1] ? `${name} (${seat === 0 ? 'first' : 'second'} seat)` : name;
}

/** The mark comes first, where neither the name nor a narrow screen can take it away. */
export function personCalled(name: string): string {
  if (visiblePart(name) === '') return 'Unnamed player';
  return imitatesLabel(name) ? `Player “${printable(name)}”` : printable(name);
}

export function subjectOf(cast: Cast, seat: Seat): string {
  return seat === cast.you ? 'You' : nameOf(cast, seat);
}

/** "You pass", or "Kim passes". */
export function does(cast: Cast, seat: Seat, verb: string): string {
  if (seat === cast.you) return `You ${verb}`;
  return `${nameOf(cast, seat)} ${verb}${/(s|ch|sh)$/.test(verb) ? 'es' : 's'}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** The seat that is shown nearest the reader, and the one across the table. */
export function nearAndFar({ you }: Cast): [Seat, Seat] {
  return you === 1 ? [1, 0] : [0, 1];
}
