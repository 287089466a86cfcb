import { applyDecorators } from '@nestjs/common';
import { Field, Maybe, schemaRef } from '../../http/fields.js';

/** A deck that is brought to a match. Only its game can check it. */
export function DeckField(whose: string): PropertyDecorator {
  const description = `${whose} Only for a game to which each player brings one: a catalogue deck's id, a saved deck's id, or the deck itself.`;
  return applyDecorators(
    Maybe(),
    Field(description, { oneOf: [{ type: 'string' }, schemaRef('JsonObject')] }),
  );
}
