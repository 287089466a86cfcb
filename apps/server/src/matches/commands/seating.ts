import { Injectable } from '@nestjs/common';
import {
  type Game,
  invalidField,
  isRefusal,
  levelOf,
  type Loadout,
  type Occupant,
  playerIn,
  refusal,
  type Refusal,
  seatRangeOf,
  seatsInWords,
  takesSeats,
} from '#match';
import { type AskedDeck, BroughtDecks } from '../../decks/brought-decks.js';
import type { Caller } from '../../http/caller.js';
import type { NewMatch, SeatRequest } from '../requests.dto.js';

type Computer = Extract<Occupant, { type: 'computer' }>;

/** One seat of a new match, as its request asks for it. */
export interface Place {
  readonly occupant: Occupant;
  readonly deck: unknown;
  /** What the request's fields for this seat begin with, such as `opponents.1.`. */
  readonly prefix: string;
}

/** A player comes first, and names the others. The operator names every seat. */
export function placesFor(game: Game, request: NewMatch, caller: Caller): Place[] | Refusal {
  const places =
    caller.type === 'operator' ? pairing(game, request) : challenge(game, request, caller.id);
  if (isRefusal(places)) return places;
  const ids = places.map(({ occupant }) => playerIn(occupant));
  const twice = places.find((_, index) => ids[index] && ids.indexOf(ids[index]) < index);
  if (!twice) return places;
  return invalidField(`${twice.prefix}id`, 'must be another player: nobody takes two seats');
}

function challenge(game: Game, request: NewMatch, id: string): Place[] | Refusal {
  const { opponent, opponents, seats, seat, seed, deck } = request;
  if (seats) return refusal('forbidden', 'Only the operator sends seats. Send opponents instead.');
  if (opponent && opponents)
    return invalidField('opponent', 'must be left out when opponents is sent');
  const computers = new Array<SeatRequest>(seatRangeOf(game).min - 1).fill({ type: 'computer' });
  const asked = opponent ? [opponent] : (opponents ?? computers);
  const count = asked.length + 1;
  if (!takesSeats(game, count)) {
    const detail = `makes ${count} with you, but ${game.id} has ${seatsInWords(game)}`;
    return opponent
      ? invalidField('opponent', `${detail}. Send opponents, with one item for each other seat`)
      : invalidField('opponents', detail);
  }
  if (typeof seat === 'number' && seat >= count)
    return invalidField('seat', `must be from 0 to ${count - 1}, or "random"`);

  const others = placesOf(game, asked, (index) => (opponent ? 'opponent.' : `opponents.${index}.`));
  if (isRefusal(others)) return others;
  const people = others.filter(({ occupant }) => occupant.type !== 'computer');
  const dealtFor = people.find((place) => place.deck !== undefined);
  if (dealtFor)
    return invalidField(
      `${dealtFor.prefix}deck`,
      'is only for a computer: a player brings their own',
    );
  if (seed !== undefined && people.length > 0)
    return invalidField('seed', 'is only for a match against a computer');
  return [{ occupant: { type: 'player', id }, deck, prefix: '' }, ...others];
}

function pairing(game: Game, request: NewMatch): Place[] | Refusal {
  const { seats, deck } = request;
  if (!seats) return invalidField('seats', 'is required of the operator, who cannot play');
  const besides = (['opponent', 'opponents', 'seat'] as const).find(
    (name) => request[name] !== undefined,
  );
  if (besides) return invalidField(besides, 'must be left out when seats is sent');
  if (deck !== undefined) return invalidField('deck', 'must be given in each of seats instead');
  if (!takesSeats(game, seats.length))
    return invalidField('seats', `has ${seats.length}, but ${game.id} has ${seatsInWords(game)}`);
  const open = seats.findIndex(({ type }) => type === 'open');
  if (open !== -1) return invalidField(`seats.${open}.type`, 'must be one of: computer, player');
  return placesOf(game, seats, (seat) => `seats.${seat}.`);
}

function placesOf(
  game: Game,
  asked: readonly SeatRequest[],
  prefixOf: (index: number) => string,
): Place[] | Refusal {
  const places: Place[] = [];
  for (const [index, seat] of asked.entries()) {
    const prefix = prefixOf(index);
    const occupant = occupantFor(game, seat, prefix);
    if (isRefusal(occupant)) return occupant;
    places.push({ occupant, deck: seat.deck, prefix });
  }
  return places;
}

function occupantFor(
  game: Game,
  { type, id, level, listed }: SeatRequest,
  prefix: string,
): Occupant | Refusal {
  if (type !== 'player' && id !== undefined) {
    return invalidField(`${prefix}id`, 'is only for a player');
  }
  if (type !== 'computer' && level !== undefined) {
    return invalidField(`${prefix}level`, 'is only for a computer');
  }
  if (type !== 'open' && listed !== undefined) {
    return invalidField(`${prefix}listed`, 'is only for an open seat');
  }
  switch (type) {
    case 'open':
      return listed === false ? { type, listed } : { type };
    case 'player':
      if (id !== undefined) return { type, id };
      return invalidField(`${prefix}id`, 'is required for a player');
    case 'computer':
      return computerFor(game, level, prefix);
  }
}

export function computerFor(game: Game, level = 'basic', prefix = ''): Computer | Refusal {
  if (levelOf(game, level)) return { type: 'computer', level };
  return invalidField(`${prefix}level`, `must be one of: ${Object.keys(game.levels).join(', ')}`);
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

  /** Null for each seat whose player has yet to join, and undefined for a game without decks. */
  async atCreation(
    game: Game,
    places: readonly Place[],
    { caller, admitsAny }: { caller: Caller; admitsAny: boolean },
  ): Promise<(Loadout | null)[] | undefined | Refusal> {
    const isAwaited = ({ occupant }: Place): boolean =>
      caller.type === 'player' && occupant.type !== 'computer' && playerIn(occupant) !== caller.id;
    const rankedOnly = !admitsAny && places.some(isAwaited);
    const loadouts: (Loadout | null)[] = [];
    for (const place of places) {
      const ownerId = caller.type === 'player' ? caller.id : playerIn(place.occupant);
      const asked = { deck: place.deck, field: `${place.prefix}deck`, ownerId, rankedOnly };
      const loadout = isAwaited(place) ? null : await this.admit(game, asked);
      if (isRefusal(loadout)) return loadout;
      loadouts.push(loadout);
    }
    return game.decks && loadouts;
  }
}
