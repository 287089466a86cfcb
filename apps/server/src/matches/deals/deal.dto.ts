import { applyDecorators } from '@nestjs/common';
import { MOST_ENTROPY_LENGTH } from '#match';
import { Field, Id, Maybe, Text } from '../../http/fields.js';

export class Deal {
  @Id('Good for one match of yours, within 24 hours.') declare id: string;
  @Field('The match will have this commitment. Keep it.') declare seedCommitment: string;
}

export function DealField(): PropertyDecorator {
  return applyDecorators(
    Maybe(),
    Id('From `POST /v1/deals`: the match gets the seed that it commits to.'),
  );
}

export function EntropyField(condition: string): PropertyDecorator {
  const description = `Random text of your own, mixed into all of the match's chance. ${condition}`;
  return applyDecorators(Maybe(), Text(0, MOST_ENTROPY_LENGTH, description));
}
