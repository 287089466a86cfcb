import type { Seat } from '#match';
import { Field, Id, Maybe, Nullable, OneOf, schemaRef } from '../../http/fields.js';
import { DealField, EntropyField } from '../deals.js';

const STATUSES = [
  'waiting',
  'playing',
  'finished',
  'declined',
  'withdrawn',
  'expired',
  'called-off',
] as const;

export class RematchRequest {
  @DealField() deal?: string;
  @EntropyField("To offer, send a `deal` too. To accept, read the offer's `seedCommitment` first.")
  entropy?: string;
}

export class RematchOffer {
  @Id('Of the new match. Cancel it to decline or withdraw the offer.') declare matchId: string;
  @Field('Who offered, as a seat of the old match.', { allOf: [schemaRef('Seat')] })
  declare by: Seat;
  @OneOf(STATUSES, "The new match's status, or why it was cancelled.")
  declare status: (typeof STATUSES)[number];
  @Maybe()
  @Field(
    'True if it follows another match of the same players, on other terms. Read it, and join it to accept.',
  )
  otherTerms?: boolean;
}

export class Rematch {
  @Nullable()
  @Field('The latest among its players, or null if none has been open since the match ended.', {
    type: RematchOffer,
  })
  declare offer: RematchOffer | null;
}
