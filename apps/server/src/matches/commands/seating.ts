import { type Game, levelOf, type Occupant, type Pair, pairOf, playerIn } from '#match';
import type { Caller } from '../../callers/caller.js';
import { Problem } from '../../http/problem.js';
import type { NewMatch, SeatRequest } from '../dto/new-match.dto.js';

/** Who sits where in a new match. */
export interface Seating {
  readonly seats: Pair<Occupant>;
  readonly invitation: boolean;
  /** The field of the request that names each seat's occupant. */
  readonly fields: Pair<string>;
}

/** A player takes seat 0 and names an opponent. The operator names both seats. */
export function seatingFor(game: Game, request: NewMatch, caller: Caller): Seating {
  const seating =
    caller.type === 'operator' ? pairing(game, request) : challenge(game, request, caller.id);
  const [first, second] = seating.seats.map(playerIn);
  if (first !== null && first === second) {
    throw Problem.invalidField(
      `${seating.fields[1]}.id`,
      'must be another player: nobody takes both seats',
    );
  }
  return seating;
}

function challenge(game: Game, { opponent, seats, seed }: NewMatch, playerId: string): Seating {
  if (seats)
    throw new Problem('forbidden', 'Only the operator sends seats. Send opponent instead.');
  const guest = occupantFor(game, opponent ?? { type: 'computer' }, 'opponent');
  if (seed !== undefined && guest.type !== 'computer') {
    throw Problem.invalidField('seed', 'is only for a match against a computer');
  }
  return {
    seats: [{ type: 'player', id: playerId }, guest],
    invitation: guest.type === 'player',
    fields: ['', 'opponent'],
  };
}

function pairing(game: Game, { opponent, seats }: NewMatch): Seating {
  if (!seats) throw Problem.invalidField('seats', 'is required of the operator, who cannot play');
  if (opponent) throw Problem.invalidField('opponent', 'must be left out when seats is sent');
  const fields = pairOf((seat) => `seats.${seat}`);
  const occupants = pairOf((seat) => {
    if (seats[seat].type !== 'open') return occupantFor(game, seats[seat], fields[seat]);
    throw Problem.invalidField(`${fields[seat]}.type`, 'must be one of: computer, player');
  });
  return { seats: occupants, invitation: false, fields };
}

function occupantFor(game: Game, { type, id, level }: SeatRequest, field: string): Occupant {
  if (type !== 'player' && id !== undefined) {
    throw Problem.invalidField(`${field}.id`, 'is only for a player');
  }
  if (type !== 'computer' && level !== undefined) {
    throw Problem.invalidField(`${field}.level`, 'is only for a computer');
  }
  switch (type) {
    case 'open':
      return { type };
    case 'player':
      if (id !== undefined) return { type, id };
      throw Problem.invalidField(`${field}.id`, 'is required for a player');
    case 'computer':
      if (levelOf(game, level ?? 'basic')) return { type, level: level ?? 'basic' };
      throw Problem.invalidField(
        `${field}.level`,
        `must be one of: ${Object.keys(game.levels).join(', ')}`,
      );
  }
}
