import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { EntropyField } from '../../deals/deal.dto.js';
import { fieldsOf, JOIN_FIELDS } from '../../games/no-terms.guard.js';
import { bodyAs } from '../../http/validation.pipe.js';
import { DeckField } from './deck-field.js';

export class JoinRequest {
  @DeckField('Yours. In a rematch, the default is the one that you played.') deck?: unknown;
  @EntropyField("Read the match's `seedCommitment` first.") entropy?: string;
}

/** Takes a join's fields from any body. `JoinTerms` has seen to it that the rest is harmless. */
export const JoinBody = createParamDecorator((_, context: ExecutionContext): JoinRequest => {
  const { body } = context.switchToHttp().getRequest<FastifyRequest>();
  return bodyAs(JoinRequest, fieldsOf(body, JOIN_FIELDS));
});
