import { applyDecorators } from '@nestjs/common';
import { isObject, isString } from 'class-validator';
import { visiblePart } from '#narration';
import {
  Field,
  Id,
  List,
  Maybe,
  Nullable,
  OneOf,
  Rule,
  schemaRef,
  Text,
  Time,
} from '../http/fields.js';

/** A draft may lack any part of a deck. */
const DECK_OR_DRAFT = [schemaRef('Deck'), schemaRef('JsonObject')];

function SentDeck(): PropertyDecorator {
  return applyDecorators(
    Field("A deck, finished or not, or a ready deck's id.", {
      anyOf: [...DECK_OR_DRAFT, { type: 'string' }],
    }),
    Rule("must be a deck, or a ready deck's id", (deck) => isObject(deck) || isString(deck)),
  );
}

export class DeckToCheck {
  @SentDeck() declare deck: object | string;
  @Maybe() @Text(1, 100, 'Ignored, so that an exported deck can be sent as it is.') name?: string;
}

export class NewDeck {
  @SentDeck() declare deck: object | string;
  @Rule('must not be blank or invisible', (name) => visiblePart(String(name)) !== '')
  @Text(1, 100, 'It need not be unique.')
  declare name: string;
}

export class CsvQuery {
  @Maybe() @Text(1, 100, "For CSV: the deck's faction, by id or name.") faction?: string;
  @Maybe() @Text(1, 100, "For CSV: the deck's leader, by id or name.") leader?: string;
}

export class DeckProblem {
  @Field('A JSON pointer into the deck.') declare pointer: string;
  @Field() declare detail: string;
  @OneOf(['play', 'ranking']) declare prevents: 'play' | 'ranking';
  @Field('For CSV: the line of the card.', { required: false }) declare line?: number;
}

export class DeckStanding {
  @Field() declare playable: boolean;
  @Field() declare ranked: boolean;
  @List(DeckProblem, 'Those that prevent play come first.')
  declare problems: readonly DeckProblem[];
}

export class DeckCheck extends DeckStanding {
  @Field('The deck as it was read: for CSV, and for JSON whose spelling was mended.', {
    anyOf: DECK_OR_DRAFT,
    required: false,
  })
  declare deck?: object;
}

export class SavedDeck extends DeckStanding {
  @Id() declare id: string;
  @Field() declare name: string;
  @Field('As it was sent, with its spelling mended.', { anyOf: DECK_OR_DRAFT })
  declare deck: object;
  @Time() declare createdAt: string;
  @Time() declare updatedAt: string;
}

export class SavedDeckPage {
  @List(SavedDeck) declare items: readonly SavedDeck[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}
