import { Field, List, schemaRef } from '../http/fields.js';

export class Described {
  @Field() declare id: string;
  @Field() declare description: string;
}

export class EffectInfo extends Described {
  @Field('The type of card that can have it.') declare on: string;
  @Field('For weather, the rows that it reaches.', { type: [String] })
  declare rows: readonly string[];
}

export class Beating {
  @Field() declare winner: string;
  @Field() declare verb: string;
  @Field() declare loser: string;
}

export class DeckInfo extends Described {
  @Field('As a custom deck would list them.', { type: 'array', items: schemaRef('JsonObject') })
  declare cards: readonly object[];
}

export class GameInfo {
  @Field() declare id: string;
  @Field() declare name: string;
  @Field('What new matches are played under.') declare rulesVersion: number;
  @Field("Each option's JSON Schema, by its name.", { allOf: [schemaRef('JsonObject')] })
  declare options: object;
  @List(Described, 'The computer opponents.') declare levels: readonly Described[];
  @List(DeckInfo, 'The built-in decks.') declare decks: readonly DeckInfo[];
  @List(EffectInfo) declare effects: readonly EffectInfo[];
  @List(Beating, 'In a game of shapes, what beats what.') declare beats: readonly Beating[];
}

export class GameList {
  @List(GameInfo) declare items: readonly GameInfo[];
}
