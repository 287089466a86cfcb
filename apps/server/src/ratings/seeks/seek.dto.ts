import { LEAST_RATED_SECONDS, MOST_SEATS, MOST_TURN_SECONDS } from '#match';
import { GameId } from '../../games/game.dto.js';
import { Digits, Id, Maybe, Nullable, OneOf, Whole } from '../../http/fields.js';
import { ClockField, type ClockRequest } from '../../matches/clocks/timing.js';
import { DeckField } from '../../matches/requests.dto.js';

const STATUSES = ['waiting', 'paired', 'expired', 'withdrawn'] as const;

export class NewSeek {
  @GameId() declare game: string;

  @Maybe()
  @Whole(LEAST_RATED_SECONDS, MOST_TURN_SECONDS, 'The default is 5 minutes.')
  turnSeconds?: number;

  @ClockField() clock?: ClockRequest;

  @Maybe()
  @Whole(2, MOST_SEATS, "The default is the game's fewest, and at least 2.")
  seats?: number;

  @DeckField('Yours, which must be ranked.') deck?: unknown;
}

export class Seek {
  @Id() declare id: string;
  @OneOf(STATUSES, 'One that a newer seek has replaced is `withdrawn`.')
  declare status: (typeof STATUSES)[number];
  @Nullable() @Id('Null unless it is `paired`.') declare matchId: string | null;
}

export class SeekQuery {
  @Maybe()
  @Digits(0, 30, 'Holds the answer, up to this many seconds, while the seek is `waiting`.')
  wait?: number;
}
