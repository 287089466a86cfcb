import { LAST_POSSIBLE_VERSION } from '#event-store';
import { GAMES } from '#games';
import { MOST_LABEL_LENGTH, type Seat, type Status, STATUSES } from '#match';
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

export class StreamQuery {
  @Maybe() @Digits(0, LAST_POSSIBLE_VERSION, 'Starts after this version.') after?: number;
}

export class EventsQuery extends StreamQuery {
  @Maybe() @Digits(1, 1000, 'The default is 200.') limit?: number;
}

const SCOPES = ['mine', 'open', 'public', 'all'] as const;

export class MatchesQuery extends PageQuery {
  @Maybe()
  @OneOf(SCOPES, 'The default is `mine`. `all` is for the operator.')
  scope?: (typeof SCOPES)[number];
  @Maybe() @OneOf(GAMES.map(({ id }) => id)) game?: string;
  @Maybe() @OneOf(STATUSES) status?: Status;
  @Maybe() @Text(0, MOST_LABEL_LENGTH) label?: string;
  @Maybe() @Id('Only matches with this player in a seat.') player?: string;
  @Maybe() @OneOf(['me'], 'Only matches in which you are to move.') toMove?: 'me';
}
