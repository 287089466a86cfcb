// How a request for a match, a seek or a tournament says what time it allows.
import { applyDecorators } from '@nestjs/common';
import { invalidField, MOST_TURN_SECONDS, type Refusal, type Timing } from '#match';
import { Field, Maybe, Nested, Whole } from '../../http/fields.js';

export class Clock {
  @Field('What each seat starts with.') declare bankSeconds: number;
  @Field('What each of its moves adds.') declare incrementSeconds: number;
}

export class ClockRequest {
  @Whole(1, MOST_TURN_SECONDS, 'What each seat starts with.') declare bankSeconds: number;
  @Maybe()
  @Whole(0, MOST_TURN_SECONDS, 'What each of its moves adds. The default is 0.')
  incrementSeconds?: number;
}

export function ClockField(): PropertyDecorator {
  return applyDecorators(
    Maybe(),
    Nested(ClockRequest, 'A time bank for each seat, in place of `turnSeconds`.'),
  );
}

export function timingOf(
  { turnSeconds, clock }: { readonly turnSeconds?: number; readonly clock?: ClockRequest },
  usualTurnSeconds: number,
): Timing | Refusal {
  if (!clock) return { turnSeconds: turnSeconds ?? usualTurnSeconds };
  if (turnSeconds !== undefined)
    return invalidField('clock', 'must be left out when turnSeconds is sent: choose one of them');
  const { bankSeconds, incrementSeconds = 0 } = clock;
  return { turnSeconds: null, clock: { bankSeconds, incrementSeconds } };
}
