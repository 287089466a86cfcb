// Which seat somebody means.
import type { Seat } from '#client';
import { type Cast, eitherOf, ordinal, printable } from '#narration';
import { UserError } from '../failure.js';
import { folded } from './commands.js';

type Names = Cast['seatNames'];

/** One of so many seats: by the game's name for it, as "second", or by its number from 0. */
export function seatNamed(text: string, seats: number, names: Names): Seat | undefined {
  const all = Array.from({ length: seats }, (_, seat) => seat);
  const wanted = folded(text);
  return (
    all.find((seat) => folded(names?.[seat] ?? '') === wanted && wanted !== '') ??
    all.find((seat) =>
      [String(seat), ordinal(seat + 1), `${ordinal(seat + 1)} seat`].includes(wanted),
    )
  );
}

/** The seat of `--seat`. `others` are the further words that the flag takes. */
export function seatOfFlag(text: string, seats: number, names: Names, ...others: string[]): Seat {
  const seat = seatNamed(text, seats, names);
  if (seat !== undefined) return seat;
  const ways = [
    seats > 1 ? `a number from 0 to ${seats - 1}` : '0',
    ...(names ?? []).slice(0, seats).map(printable),
    ...others,
  ];
  throw new UserError(`--seat must be ${eitherOf(ways)}.`);
}
