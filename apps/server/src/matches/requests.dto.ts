import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { Allow, isObject } from 'class-validator';
import { LAST_POSSIBLE_VERSION } from '#event-store';
import {
  MOST_LABEL_LENGTH,
  MOST_SEATS,
  MOST_TURN_SECONDS,
  type Seat,
  seatSchema,
  type Status,
  STATUSES,
  VISIBILITIES,
} from '#match';
import { GameId } from '../games/game.dto.js';
import {
  Digits,
  Field,
  fieldsOf,
  Flag,
  Id,
  Maybe,
  Nested,
  Nullable,
  OneOf,
  PerSeat,
  Rule,
  schemaRef,
  Text,
  Whole,
} from '../http/fields.js';
import { PageQuery } from '../http/paging.js';
import type { SettledTerms } from './action-body.js';
import { ClockField, type ClockRequest } from './clocks/timing.js';
import { DealField, EntropyField } from './deals.js';

/** A deck that is brought to a match. Only its game can check it. */
export function DeckField(whose: string): PropertyDecorator {
  const description = `${whose} Only for a game to which each player brings one: a catalogue deck's id, a saved deck's id, or the deck itself.`;
  return applyDecorators(
    Maybe(),
    Field(description, { oneOf: [{ type: 'string' }, schemaRef('JsonObject')] }),
  );
}

export class SeatRequest {
  @OneOf(['computer', 'player', 'open']) declare type: 'computer' | 'player' | 'open';
  @Maybe() @Id('Of a player.') id?: string;
  @Maybe() @Text(1, 40, 'Of a computer. The default is `basic`.') level?: string;
  @Maybe()
  @Flag('Of an open seat. If false, anyone with the id may join, but no list shows it to others.')
  listed?: boolean;
  @DeckField("A computer's, or that of any seat that the operator fills.") deck?: unknown;
}

export class NewMatch {
  @GameId() declare game: string;

  @Maybe()
  @PerSeat(
    SeatRequest,
    "The other seats, in order. Basic computers fill the game's fewest by default.",
    1,
  )
  opponents?: SeatRequest[];

  @Maybe() @Nested(SeatRequest, 'Short for `opponents` with one item.') opponent?: SeatRequest;

  @Maybe()
  @Rule(
    'must be a seat, counted from 0, or "random"',
    (seat) => seat === 'random' || seatSchema.safeParse(seat).success,
  )
  @Field('Yours. The default is 0.', {
    oneOf: [schemaRef('Seat'), { type: 'string', enum: ['random'] }],
  })
  seat?: Seat | 'random';

  @DeckField('Yours.') deck?: unknown;

  @Maybe()
  @PerSeat(
    SeatRequest,
    'From the operator, in place of `opponents`: a player or a computer for each seat.',
  )
  seats?: SeatRequest[];

  @Maybe()
  @Rule('must be an object', isObject)
  @Field("The game's own options.", { allOf: [schemaRef('Options')] })
  options?: object;

  @Maybe()
  @OneOf(VISIBILITIES, 'The default is `private`.')
  visibility?: (typeof VISIBILITIES)[number];

  @Maybe() @Whole(1, MOST_TURN_SECONDS, 'The default is a day.') turnSeconds?: number;

  @ClockField() clock?: ClockRequest;

  @Maybe()
  @Text(
    1,
    1000,
    'Fixes the deal. Only with no other person, or from the operator. Never give people one seed twice: two matches on it, seats swapped, give each player the hand that the other had.',
  )
  seed?: string;

  @DealField() deal?: string;

  @EntropyField('Only with a `deal`.') entropy?: string;

  @Maybe()
  @Nullable()
  @Text(0, MOST_LABEL_LENGTH, 'Permanent, and seen by every reader.')
  label?: string | null;
}

export class JoinRequest {
  @DeckField('Yours. In a rematch, the default is the one that you played.') deck?: unknown;
  @EntropyField("Read the match's `seedCommitment` first.") entropy?: string;
}

export class ComputerRequest {
  @Maybe() @Whole(0, MOST_SEATS - 1, 'An open seat. The default is the last.') seat?: Seat;
  @Maybe() @Text(1, 40, 'The default is `basic`.') level?: string;
  @DeckField("The computer's.") deck?: unknown;
}

/** What creation, a move or the operator decides about a match, and so no other action can. */
export const MATCH_TERMS: SettledTerms = {
  names: [
    ...fieldsOf(NewMatch),
    ...['level', 'listed', 'faction', 'leader', 'rated', 'hidden', 'result'],
    ...['bankSeconds', 'incrementSeconds', 'team'],
    ...['move', 'card', 'shape', 'ifVersion', 'id', 'token', 'dryRun'],
  ],
  prefixes: ['opponent'],
};

/** To ask for a draw is always to agree to it, so a field that could say otherwise is refused. */
export const DRAW_TERMS: SettledTerms = {
  ...MATCH_TERMS,
  names: [...MATCH_TERMS.names, 'accept', 'agree', 'offer', 'decline', 'withdraw', 'draw'],
};

export class WaitQuery {
  @Maybe()
  @Digits(0, 30, 'Holds the answer, up to this many seconds, until you are to move or it is over.')
  wait?: number;
}

export class ReadQuery extends WaitQuery {
  @Maybe()
  @Digits(1, LAST_POSSIBLE_VERSION, 'Gives the match as it stood right after this event.')
  version?: number;
  @Maybe() @Digits(0, MOST_SEATS - 1, 'Shows only what this seat saw then.') seat?: Seat;
}

export class MoveQuery extends WaitQuery {
  @Maybe()
  @Digits(0, LAST_POSSIBLE_VERSION, 'Refuses the move unless the match is at this version.')
  ifVersion?: number;
}

class AfterQuery {
  @Maybe() @Digits(0, LAST_POSSIBLE_VERSION, 'Starts after this version.') after?: number;
}

/** A polyfill that has seen no event yet sends an empty id. */
const UnlessEmpty = Transform(({ value }: { value: unknown }) =>
  value === '' ? undefined : value,
);

/** EventSource polyfills put in the query what a browser would put in headers. */
export class StreamQuery extends AfterQuery {
  @Maybe()
  @UnlessEmpty
  @Digits(0, LAST_POSSIBLE_VERSION, 'Overrides `after`.')
  lastEventId?: number;
  @Maybe()
  @UnlessEmpty
  @Digits(0, LAST_POSSIBLE_VERSION, 'Another name for `lastEventId`.')
  evs_last_event_id?: number;

  // These get around the caches and buffers of old browsers, and ask for nothing.
  @Allow() r?: unknown;
  @Allow() _?: unknown;
  @Allow() evs_preamble?: unknown;
  @Allow() evs_buffer_size_limit?: unknown;
}

export class EventsQuery extends AfterQuery {
  @Maybe() @Digits(1, 1000, 'The default is 200.') limit?: number;
}

const SCOPES = ['mine', 'open', 'public', 'all'] as const;

export class MatchesQuery extends PageQuery {
  @Maybe()
  @OneOf(SCOPES, 'The default is `mine`. `all` is for the operator.')
  scope?: (typeof SCOPES)[number];
  @Maybe() @GameId() game?: string;
  @Maybe() @OneOf(STATUSES) status?: Status;
  @Maybe() @Text(0, MOST_LABEL_LENGTH) label?: string;
  @Maybe()
  @Text(0, 300, "A label, a match's or a player's id or link, or a player's tag.")
  search?: string;
  @Maybe() @Id('Only matches with this player in a seat.') player?: string;
  @Maybe()
  @Id('Only matches of this tournament. Without `scope`, all of them that you may see.')
  tournament?: string;
  @Maybe() @OneOf(['me'], 'Only matches in which you are to move.') toMove?: 'me';
}

export class WaitingMatchesQuery extends MatchesQuery {
  @Maybe()
  @Digits(0, 30, 'With `toMove`: holds the answer, up to this many seconds, while it is empty.')
  wait?: number;
}
