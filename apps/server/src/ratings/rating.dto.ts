import { Digits, Field, Id, List, Maybe, Nullable, OneOf, Time } from '../http/fields.js';
import { PlayerRating } from '../players/player.dto.js';

export class LeaderboardEntry extends PlayerRating {
  @Field('From 1, counted on from the page before.') declare rank: number;
  @Id() declare playerId: string;
  @Field() declare name: string;
}

export class Leaderboard {
  @List(
    LeaderboardEntry,
    'Established before provisional, and each by rating less twice the deviation, highest first.',
  )
  declare items: readonly LeaderboardEntry[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

export class RatingPoint extends PlayerRating {
  @Time('When the match ended or, without a `matchId`, when its day began in UTC.')
  declare at: string;
  @Nullable()
  @Field('Null for the rating at the close of a day.', { type: String, format: 'uuid' })
  declare matchId: string | null;
  @Nullable() @Field('What that match did.', { type: Number }) declare change: number | null;
}

export class RatingHistory {
  @List(RatingPoint, 'Newest first.') declare items: readonly RatingPoint[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

export class SeatRating extends PlayerRating {
  @Field() declare change: number;
}

export class MatchRatings {
  @OneOf(['pending', 'counted', 'uncounted'], 'An uncounted match will never count.')
  declare status: 'pending' | 'counted' | 'uncounted';
  @List(SeatRating, "Each seat's rating as the match left it. Empty unless it is counted.")
  declare seats: readonly SeatRating[];
}

export class MatchRatingsQuery {
  @Maybe() @Digits(0, 30, 'Holds a pending answer, up to this many seconds.') wait?: number;
}
