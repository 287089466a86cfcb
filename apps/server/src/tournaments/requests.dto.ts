import { Transform } from 'class-transformer';
import { isObject } from 'class-validator';
import { LAST_POSSIBLE_VERSION } from '#event-store';
import { MOST_TURN_SECONDS, VISIBILITIES } from '#match';
import { visiblePart } from '#narration';
import {
  type FormatName,
  FORMATS,
  MOST_MATCHES_PER_PAIRING,
  MOST_NAME_LENGTH,
  MOST_SWISS_ROUNDS,
  TOURNAMENT_STATUSES,
  type TournamentStatus,
} from '#tournament';
import { GameId } from '../games/game.dto.js';
import {
  Digits,
  Field,
  fieldsOf,
  Flag,
  isUuid,
  Maybe,
  OneOf,
  Rule,
  schemaRef,
  Text,
  Whole,
} from '../http/fields.js';
import { PageQuery } from '../http/paging.js';
import type { SettledTerms } from '../matches/action-body.js';
import { ClockField, type ClockRequest } from '../matches/clocks/timing.js';
import { DeckField, MATCH_TERMS } from '../matches/requests.dto.js';

/** Short enough that a no-show holds a round up for minutes, not for a day. */
export const DEFAULT_TURN_SECONDS = 120;

const areIds = (value: unknown): value is string[] => Array.isArray(value) && value.every(isUuid);

export class NewTournament {
  @Rule('must not be blank or invisible', (name) => visiblePart(String(name)) !== '')
  @Text(1, MOST_NAME_LENGTH, 'Permanent, and seen by every reader.')
  declare name: string;

  @GameId() declare game: string;
  @OneOf(FORMATS) declare format: FormatName;

  @Maybe()
  @Whole(1, MOST_SWISS_ROUNDS, 'Only for Swiss. The default is enough to find a winner.')
  rounds?: number;
  @Maybe() @Whole(1, MOST_MATCHES_PER_PAIRING, 'The default is 1.') matchesPerPairing?: number;

  @Maybe()
  @Rule('must be an object', isObject)
  @Field("The game's own options, for every match.", { allOf: [schemaRef('Options')] })
  options?: object;

  @Maybe()
  @Whole(1, MOST_TURN_SECONDS, `The default is ${DEFAULT_TURN_SECONDS}.`)
  turnSeconds?: number;

  @ClockField() clock?: ClockRequest;

  @Maybe()
  @OneOf(VISIBILITIES, 'Of the tournament and its matches. The default is `public`.')
  visibility?: (typeof VISIBILITIES)[number];

  @Maybe()
  @Transform(({ value }: { value: unknown }) =>
    areIds(value) ? value.map((id) => id.toLowerCase()) : value,
  )
  @Rule("must be a list of players' ids", areIds)
  @Field('From the operator: the first entrants, top seed first.', {
    type: 'array',
    items: { type: 'string', format: 'uuid' },
  })
  players?: string[];
}

export class TournamentEntry {
  @DeckField('Yours, for all your matches in it.') deck?: unknown;
}

export class TournamentChange {
  @Flag('True hides it from all but its organiser, its entrants and the operator.')
  declare hidden: boolean;
}

export class TournamentQuery {
  @Maybe()
  @Digits(0, 30, 'Holds the answer, up to this many seconds, until it changes or is over.')
  wait?: number;
  @Maybe()
  @Digits(0, LAST_POSSIBLE_VERSION, 'With `wait`: the version that you have seen.')
  after?: number;
}

const SCOPES = ['mine', 'public', 'all'] as const;

export class TournamentsQuery extends PageQuery {
  @Maybe()
  @OneOf(
    SCOPES,
    '`mine` is those that you organise or have entered. The default, `all`, adds the public ones.',
  )
  scope?: (typeof SCOPES)[number];
  @Maybe()
  @Text(0, 300, "Any part of the name, in either case, or the tournament's id or link.")
  name?: string;
  @Maybe() @GameId() game?: string;
  @Maybe() @OneOf(TOURNAMENT_STATUSES) status?: TournamentStatus;
}

/** Under whatever name an id comes, its sender may have meant that entrant. */
export const TOURNAMENT_TERMS: SettledTerms = {
  names: [
    ...MATCH_TERMS.names,
    ...fieldsOf(NewTournament),
    ...['pairing', 'status', 'force'],
    ...['start', 'starts', 'end', 'ends'].flatMap((moment) => [`${moment}At`, `${moment}Time`]),
  ],
  prefixes: [...MATCH_TERMS.prefixes, 'seed'],
  hasIds: true,
};
