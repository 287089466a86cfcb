import { isObject } from 'class-validator';
import { MOST_LABEL_LENGTH, MOST_TURN_SECONDS, VISIBILITIES } from '#match';
import { GameId } from '../../games/game-id.js';
import {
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
} from '../../http/fields.js';
import type { SettledTerms } from '../action-body.js';
import { DealField, EntropyField } from '../deals/deal.dto.js';
import { DeckField } from './deck-field.js';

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

  @Maybe() @Nested(SeatRequest, 'The default is the basic computer.') opponent?: SeatRequest;

  @DeckField('Yours.') deck?: unknown;

  @Maybe()
  @PerSeat(SeatRequest, 'From the operator, in place of `opponent`: two players or computers.')
  seats?: [SeatRequest, SeatRequest];

  @Maybe()
  @Rule('must be an object', isObject)
  @Field("The game's own options.", { allOf: [schemaRef('Options')] })
  options?: object;

  @Maybe()
  @OneOf(VISIBILITIES, 'The default is `private`.')
  visibility?: (typeof VISIBILITIES)[number];

  @Maybe() @Whole(1, MOST_TURN_SECONDS, 'The default is a day.') turnSeconds?: number;

  @Maybe()
  @Text(
    1,
    1000,
    'Fixes the deal. Only against a computer, or from the operator. Never give people one seed twice: two matches on it, seats swapped, give each player the hand that the other had.',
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

/** What creation, a move or the operator decides about a match, and so no other action can. */
export const MATCH_TERMS: SettledTerms = {
  names: [
    ...fieldsOf(NewMatch),
    ...['level', 'listed', 'faction', 'leader', 'rated', 'hidden', 'result'],
    ...['move', 'card', 'shape', 'ifVersion', 'id', 'token', 'dryRun'],
  ],
};
