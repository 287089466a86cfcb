import { applyDecorators } from '@nestjs/common';
import { isString } from 'class-validator';
import { Field, List, Nullable, Rule, schemaRef } from '../http/fields.js';

/** A field that names a game. Only the server's settings say which there are, so the handler checks that. */
export function GameId(): PropertyDecorator {
  return applyDecorators(
    Field(undefined, { allOf: [schemaRef('GameId')] }),
    Rule('must be a game that GET /v1/games lists', isString),
  );
}

const BROUGHT = 'In a game to which each player brings a deck.';

const DECK_ITEM = {
  type: 'object',
  properties: { card: { type: 'string', description: BROUGHT }, count: { type: 'integer' } },
  additionalProperties: true,
};

function Listed(schema: string): PropertyDecorator {
  return Field(BROUGHT, { type: 'array', items: schemaRef(schema), required: false });
}

export class Described {
  @Field() declare id: string;
  @Field() declare description: string;
}

export class EffectInfo extends Described {
  @Field('The type of card that can have it, or the first of `types`.') declare on: string;
  @Field(`Every type of card that can have it. ${BROUGHT}`, { type: [String], required: false })
  declare types?: readonly string[];
  @Field('For weather, the rows that it reaches.', { type: [String] })
  declare rows: readonly string[];
}

export class Beating {
  @Field() declare winner: string;
  @Field() declare verb: string;
  @Field() declare loser: string;
}

export class DeckInfo extends Described {
  @Field(BROUGHT, { required: false }) declare name?: string;
  @Field(BROUGHT, { required: false }) declare faction?: string;
  @Field(BROUGHT, { required: false }) declare leader?: string;
  @Field('As a custom deck would list them.', { type: 'array', items: DECK_ITEM })
  declare cards: readonly object[];
}

export class DeckLimits {
  @Field() declare leastUnits: number;
  @Field('Of the cards that are not units.') declare mostOthers: number;
  @Field() declare mostCards: number;
  @Field('Of one unit.') declare mostStrength: number;
  @Field() declare mostNameLength: number;
}

export class SeatRange {
  @Field() declare min: number;
  @Field() declare max: number;
}

export class SharedRulesLink {
  @Field() declare rulesVersion: number;
  @Field("From the server's root. It changes whenever the module does.") declare path: string;
}

export class GameInfo {
  @Field() declare id: string;
  @Field() declare name: string;
  @Field("True if it comes with Gemfall, and false for a game of one's own.")
  declare builtIn: boolean;
  @Field('False for a built-in game that is off: its matches go on, but no new one starts.')
  declare offered: boolean;
  @Field('What new matches are played under.') declare rulesVersion: number;
  @Field('How many seats a match may have.') declare seats: SeatRange;
  @Nullable()
  @Field('What each seat is called, such as "White".', { type: [String] })
  declare seatNames: readonly string[] | null;
  @Nullable()
  @Field('How to play, as plain text with a blank line between paragraphs.', { type: String })
  declare rules: string | null;
  @Nullable()
  @Field('The JSON Schema of a move, if a game of your own gives one.', {
    allOf: [schemaRef('JsonObject')],
  })
  declare moveSchema: object | null;
  @Field(
    'True if `legalMoves` holds only examples, and any move that fits `moveSchema` may be sent.',
  )
  declare listsExamples: boolean;
  @Field("Each option's JSON Schema, by its name.", { allOf: [schemaRef('JsonObject')] })
  declare options: object;
  @List(Described, 'The computer opponents.') declare levels: readonly Described[];
  @Nullable()
  @Field("The path, from the server's root, of the game's own board for the browser.", {
    type: String,
  })
  declare board: string | null;
  @List(SharedRulesLink, 'Where to get each loaded version of the rules that has `share`.')
  declare sharedRules: readonly SharedRulesLink[];
  @List(DeckInfo, 'The built-in decks.') declare decks: readonly DeckInfo[];
  @List(EffectInfo) declare effects: readonly EffectInfo[];
  @List(Beating, 'In a game of shapes, what beats what.') declare beats: readonly Beating[];
  @Listed('ListedFaction') declare factions?: readonly object[];
  @Listed('ListedLeader') declare leaders?: readonly object[];
  @Listed('ListedCard') declare cards?: readonly object[];
  @Listed('Described') declare perks?: readonly Described[];
  @Listed('Described') declare abilities?: readonly Described[];
  @Field('The most printed strength that a ranked deck may have.', { required: false })
  declare budget?: number;
  @Field('What holds for any deck.', { required: false }) declare limits?: DeckLimits;
}

export class GameList {
  @List(GameInfo) declare items: readonly GameInfo[];
}
