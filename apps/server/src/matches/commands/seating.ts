import {
  type Game,
  invalidField,
  isRefusal,
  levelOf,
  type Occupant,
  type Pair,
  pairOf,
  playerIn,
  refusal,
  type Refusal,
} from '#match';
import type { Caller } from '../../callers/caller.js';
import type { NewMatch, SeatRequest } from '../dto/new-match.dto.js';

/** Who sits where in a new match. */
export interface Seating {
  readonly seats: Pair<Occupant>;
  readonly invitation: boolean;
  /** The field of the request that names each seat's occupant. */
  readonly fields: Pair<string>;
}

/** A player takes seat 0 and names an opponent. The operator names both seats. */
export function seatingFor(game: Game, request: NewMatch, caller: Caller): Seating | Refusal {
  const seating =
    caller.type === 'operator' ? pairing(game, request) : challenge(game, request, caller.id);
  if (isRefusal(seating)) return seating;
  const [first, second] = seating.seats.map(playerIn);
  if (first !== null && first === second) {
    return invalidField(
      `${seating.fields[1]}.id`,
      'must be another player: nobody takes both seats',
    );
  }
  return seating;
}

function challenge(
  game: Game,
  { opponent, seats, seed }: NewMatch,
  playerId: string,
): Seating | Refusal {
  if (seats) return refusal('forbidden', 'Only the operator sends seats. Send opponent instead.');
  const guest = occupantFor(game, opponent ?? { type: 'computer' }, 'opponent');
  if (isRefusal(guest)) return guest;
  if (opponent?.deck !== undefined && guest.type !== 'computer') {
    return invalidField('opponent.deck', 'is only for a computer: a player brings their own');
  }
  if (seed !== undefined && guest.type !== 'computer') {
    return invalidField('seed', 'is only for a match against a computer');
  }
  return {
    seats: [{ type: 'player', id: playerId }, guest],
    invitation: guest.type === 'player',
    fields: ['', 'opponent'],
  };
}

function pairing(game: Game, { opponent, seats, deck }: NewMatch): Seating | Refusal {
  if (!seats) return invalidField('seats', 'is required of the operator, who cannot play');
  if (opponent) return invalidField('opponent', 'must be left out when seats is sent');
  if (deck !== undefined) return invalidField('deck', 'must be given in each of seats instead');
  const fields = pairOf((seat) => `seats.${seat}`);
  const [first, second] = pairOf((seat) => {
    if (seats[seat].type !== 'open') return occupantFor(game, seats[seat], fields[seat]);
    return invalidField(`${fields[seat]}.type`, 'must be one of: computer, player');
  });
  if (isRefusal(first)) return first;
  if (isRefusal(second)) return second;
  return { seats: [first, second], invitation: false, fields };
}

function occupantFor(
  game: Game,
  { type, id, level, listed }: SeatRequest,
  field: string,
): Occupant | Refusal {
  if (type !== 'player' && id !== undefined) {
    return invalidField(`${field}.id`, 'is only for a player');
  }
  if (type !== 'computer' && level !== undefined) {
    return invalidField(`${field}.level`, 'is only for a computer');
  }
  if (type !== 'open' && listed !== undefined) {
    return invalidField(`${field}.listed`, 'is only for an open seat');
  }
  switch (type) {
    case 'open':
      return listed === false ? { type, listed } : { type };
    case 'player':
      if (id !== undefined) return { type, id };
      return invalidField(`${field}.id`, 'is required for a player');
    case 'computer':
      if (levelOf(game, level ?? 'basic')) return { type, level: level ?? 'basic' };
      return invalidField(
        `${field}.level`,
        `must be one of: ${Object.keys(game.levels).join(', ')}`,
      );
  }
}
