import { Field, Flag, Id, List, Maybe, Nullable, Text, Time } from '../http/fields.js';
import { PageQuery } from '../http/paging.js';
import { PlayerName } from '../players/player.dto.js';

export class PlayersQuery extends PageQuery {
  @Maybe()
  @Text(
    0,
    300,
    'Any part of the name, in either case. Or the id, its tag, or a link that holds it.',
  )
  name?: string;
}

export class PlayerChange {
  @Maybe() @PlayerName() name?: string;
  @Maybe() @Flag('True suspends the player, and false lifts that.') suspended?: boolean;
}

export class PlayerEntry {
  @Id() declare id: string;
  @Field() declare name: string;
  @Field() declare suspended: boolean;
  @Time() declare createdAt: string;
}

export class PlayerPage {
  @List(PlayerEntry, 'Newest first.') declare items: readonly PlayerEntry[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

export class MatchChange {
  @Flag('True hides the match from all but its seats and the operator.') declare hidden: boolean;
}
