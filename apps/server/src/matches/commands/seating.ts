import { Injectable } from '@nestjs/common';
import {
  type Game,
  invalidField,
  isRefusal,
  levelOf,
  type Loadout,
  type Occupant,
  type Pair,
  pairOf,
  playerIn,
  refusal,
  type Refusal,
  SEATS,
} from '#match';
import { type AskedDeck, BroughtDecks } from '../../decks/brought-decks.js';
import type { Caller } from '../../http/caller.js';
import type { NewMatch, SeatRequest } from '../requests.dto.js';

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

/** Says which deck a seat enters a match with, or why it may not. */
@Injectable()
export class SeatDecks {
  constructor(private readonly brought: BroughtDecks) {}

  /** Null for a game without decks. */
  async admit(game: Game, asked: AskedDeck): Promise<Loadout | null | Refusal> {
    if (!game.decks && asked.deck === undefined) return null;
    return this.brought.loadoutFor(game, asked);
  }

  /** The decks of the seats that a new match fills at once. Undefined for a game without decks. */
  async atCreation(
    game: Game,
    asked: Pair<AskedDeck | null>,
  ): Promise<Pair<Loadout | null> | undefined | Refusal> {
    const loadouts: [Loadout | null, Loadout | null] = [null, null];
    for (const seat of SEATS) {
      const loadout = asked[seat] && (await this.admit(game, asked[seat]));
      if (isRefusal(loadout)) return loadout;
      loadouts[seat] = loadout;
    }
    return game.decks && loadouts;
  }
}

/** What a new match's request asks for each seat. Null for a seat whose player has yet to join. */
export function decksAskedIn(
  request: NewMatch,
  { seats, fields }: Seating,
  { caller, admitsAny }: { caller: Caller; admitsAny: boolean },
): Pair<AskedDeck | null> {
  if (caller.type === 'operator') {
    const given = (seat: 0 | 1): AskedDeck => ({
      deck: request.seats?.[seat].deck,
      field: `${fields[seat]}.deck`,
      ownerId: playerIn(seats[seat]),
      rankedOnly: false,
    });
    return [given(0), given(1)];
  }
  const own = { deck: request.deck, field: 'deck', ownerId: caller.id, rankedOnly: false };
  return seats[1].type === 'computer'
    ? [own, { ...own, deck: request.opponent?.deck, field: 'opponent.deck' }]
    : [{ ...own, rankedOnly: !admitsAny }, null];
}
