// Who sits where in a new match, as the flags say it, or its host while it waits.
import { validate as isUuid } from 'uuid';
import type { AnyMatch, GameInfo, Schemas, Seat } from '#client';
import { counted } from '#narration';
import { UserError } from '../failure.js';
import { folded } from './commands.js';
import type { PlayFlags } from './flags.js';
import { seatNamed, seatOfFlag } from './seat-names.js';

type Opponent = Schemas['SeatRequest'];

export interface Seating {
  readonly opponents: readonly Opponent[];
  readonly seat: Seat | 'random' | undefined;
}

export function seatingOf(game: GameInfo, flags: PlayFlags): Seating {
  const named = (flags.opponent ?? []).map((who) => opponentCalled(who, game, flags));
  const count = flags.seats ?? fewestSeats(game, flags);
  const { min, max } = game.seats;
  if (count < min || count > max) {
    const range = `${min < max ? `${min} to ` : ''}${counted(max, 'seat')}`;
    throw new UserError(`${game.id} has ${range}, but these flags ask for ${count}.`);
  }
  if (count < seatsAskedFor(flags))
    throw new UserError(
      `--seats ${count} counts yours too, and leaves no room for every opponent.`,
    );

  const rest = opponentCalled(flags.open ? 'open' : 'computer', game, flags);
  const opponents = Array.from({ length: count - 1 }, (_, index) => named[index] ?? rest);
  const { seat } = flags;
  if (seat === undefined) return { opponents, seat };
  if (folded(seat) === 'random') return { opponents, seat: 'random' };
  return { opponents, seat: seatOfFlag(seat, count, game.seatNames, 'random') };
}

/** The player's own, and one for each opponent that a flag speaks of. */
function seatsAskedFor({ opponent = [], open, level }: PlayFlags): number {
  return 1 + Math.max(opponent.length, open || level !== undefined ? 1 : 0);
}

function fewestSeats({ seats, seatNames }: GameInfo, flags: PlayFlags): number {
  const own = seatNamed(flags.seat ?? '', seats.max, seatNames) ?? 0;
  return Math.max(seats.min, seatsAskedFor(flags), own + 1);
}

function opponentCalled(who: string, { levels }: GameInfo, flags: PlayFlags): Opponent {
  if (who === 'computer') return { type: 'computer', level: flags.level };
  if (who === 'open') return { type: 'open', listed: flags.listed ?? false };
  if (who === 'listed') return { type: 'open', listed: true };
  if (isUuid(who)) return { type: 'player', id: who };
  const ids = levels.map(({ id }) => id);
  if (ids.includes(who)) return { type: 'computer', level: who };
  throw new UserError([
    `--opponent must be open, listed, computer, a level (${ids.join(', ')}) or a player's id, but got "${who}".`,
    'A player finds their id with: gemfall account show',
  ]);
}

/** What "computer expert west" asks for. The level and the seat may be left out, or change places. */
export function computerIn(
  line: string,
  match: AnyMatch,
  { levels, seatNames }: GameInfo,
): Schemas['ComputerRequest'] | undefined {
  const words = folded(line).split(/\s+/).slice(1);
  const level = words.find((word) => levels.some(({ id }) => id === word));
  const place = words.filter((word) => word !== level).join(' ');
  if (place === '') return { level };
  const seat = seatNamed(place, match.seats.length, seatNames);
  return seat !== undefined && match.seats[seat]?.type === 'open' ? { level, seat } : undefined;
}
