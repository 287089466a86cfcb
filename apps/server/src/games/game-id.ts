import { applyDecorators } from '@nestjs/common';
import { isString } from 'class-validator';
import { invalidField, type Refusal, type Rulebook } from '#match';
import { Field, Rule, schemaRef } from '../http/fields.js';

/** A field that names a game. Only the rulebook knows which there are, so the handler checks that. */
export function GameId(): PropertyDecorator {
  return applyDecorators(
    Field(undefined, { allOf: [schemaRef('GameId')] }),
    Rule('must be a game that GET /v1/games lists', isString),
  );
}

export function noSuchGame({ games }: Rulebook): Refusal {
  return invalidField('game', `must be one of: ${games.map(({ id }) => id).join(', ')}`);
}
