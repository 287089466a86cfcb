import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Seat } from '#match';
import { DealField, EntropyField } from '../../deals/deal.dto.js';
import { fieldsOf, REMATCH_FIELDS } from '../../games/no-terms.guard.js';
import { Field, Id, Maybe, Nullable, OneOf, schemaRef } from '../../http/fields.js';
import { bodyAs } from '../../http/validation.pipe.js';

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

/** Takes a rematch's fields from any body. `RematchTerms` has seen to it that the rest is harmless. */
export const RematchBody = createParamDecorator((_, context: ExecutionContext): RematchRequest => {
  const { body } = context.switchToHttp().getRequest<FastifyRequest>();
  return bodyAs(RematchRequest, fieldsOf(body, REMATCH_FIELDS));
});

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
  @Field(
    'The latest between the two players, or null if none has been open since the match ended.',
    { type: RematchOffer },
  )
  declare offer: RematchOffer | null;
}
