import { Transform } from 'class-transformer';
import { Allow } from 'class-validator';
import { LAST_POSSIBLE_VERSION } from '#event-store';
import { MOST_LABEL_LENGTH, type Seat, type Status, STATUSES } from '#match';
import { GameId } from '../../games/game-id.js';
import { Digits, Id, Maybe, OneOf, Text } from '../../http/fields.js';
import { PageQuery } from '../../http/paging.js';

export class WaitQuery {
  @Maybe()
  @Digits(0, 30, 'Holds the answer, up to this many seconds, until you are to move or it is over.')
  wait?: number;
}

export class ReadQuery extends WaitQuery {
  @Maybe()
  @Digits(1, LAST_POSSIBLE_VERSION, 'Gives the match as it stood right after this event.')
  version?: number;
  @Maybe() @Digits(0, 1, 'Shows only what this seat saw then.') seat?: Seat;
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
