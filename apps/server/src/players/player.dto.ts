import { applyDecorators } from '@nestjs/common';
import { visiblePart } from '#narration';
import { Field, Id, Rule, schemaRef, Text } from '../http/fields.js';
import { TOKEN_FORM } from '../http/tokens.js';

export const LONGEST_NAME = 40;

/** The one rule for a player's name, whoever chooses it. */
export const PlayerName = (): PropertyDecorator =>
  applyDecorators(
    Text(1, LONGEST_NAME, 'In any script, with something visible in it. It need not be unique.'),
    Rule('must not be blank or invisible', (name) => visiblePart(String(name)) !== ''),
  );

export class NewPlayer {
  @PlayerName() declare name: string;
}

const HOW_TO_MAKE_ONE = '"gf_" and then 32 random bytes in base64url, with no padding';

export class NewToken {
  @Field(`${HOW_TO_MAKE_ONE}.`, { pattern: TOKEN_FORM.source })
  @Rule(
    `must be ${HOW_TO_MAKE_ONE}`,
    (token) => typeof token === 'string' && TOKEN_FORM.test(token),
  )
  declare token: string;
}

export class IssuedToken {
  @Field('Shown only this once.') declare token: string;
}

export class RegisteredPlayer extends IssuedToken {
  @Id() declare id: string;
  @Field() declare name: string;
}

export class Tally {
  @Field() declare wins: number;
  @Field() declare losses: number;
  @Field() declare draws: number;
}

export class PlayerRating {
  @Field('Glicko-2, unrounded.') declare rating: number;
  @Field('How unsure the rating is.') declare deviation: number;
  @Field('That have counted.') declare matches: number;
  @Field('True while the deviation is over 110.') declare provisional: boolean;
}

export class PlayerProfile {
  @Id() declare id: string;
  @Field() declare name: string;
  @Field('Rated matches, by game.', { type: Object, additionalProperties: schemaRef('Tally') })
  declare record: Record<string, Tally>;
  @Field('By game.', { type: Object, additionalProperties: schemaRef('PlayerRating') })
  declare ratings: Record<string, PlayerRating>;
}
