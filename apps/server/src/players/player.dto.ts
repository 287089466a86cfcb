import { Field, Id, Rule, schemaRef, Text } from '../http/fields.js';

export class NewPlayer {
  @Rule('must not be blank', (name) => String(name).trim() !== '')
  @Text(1, 40, 'In any script. It need not be unique.')
  declare name: string;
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

export class PlayerProfile {
  @Id() declare id: string;
  @Field() declare name: string;
  @Field('Rated matches, by game.', { type: Object, additionalProperties: schemaRef('Tally') })
  declare record: Record<string, Tally>;
}
