// The games declare their own DTOs. This file joins them to the server's in the OpenAPI document.
import { isDeepStrictEqual } from 'node:util';
import { isObject } from 'class-validator';
import { z } from 'zod';
import {
  type Decks,
  eventTypesOf,
  type Game,
  lifeCycleEventSchema,
  resultSchema,
  type Rulebook,
} from '#match';
import { ownEventSchema, ownMoveSchema } from '#own-game';
import { TOURNAMENT_EVENT_TYPES } from '#tournament';
import { schemaRef } from '../http/fields.js';

const CONVERSION = { target: 'openapi-3.0', io: 'input', override: tidy } as const;

/** zod bounds every integer by the largest safe one, which tells a reader nothing. */
function tidy({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.format === 'uuid') delete jsonSchema.pattern;
  const { items } = jsonSchema;
  // A pair comes out as a choice between two equal schemas.
  const [first, second] = typeof items === 'object' && 'anyOf' in items ? (items.anyOf ?? []) : [];
  if (first && isDeepStrictEqual(first, second)) jsonSchema.items = first;
}

const refTo = (schema: z.ZodType): { $ref: string } => schemaRef(schema.meta()?.id ?? '');

const uri = (id: string): string => schemaRef(id).$ref;

/** Not zod's global registry, where a game of one's own may put any schema under any name. */
function namedIn(builtIn: readonly Game[]): z.core.$ZodRegistry<{ id: string }> {
  const named = z.registry<{ id: string }>();
  const shared = [lifeCycleEventSchema, resultSchema, ownMoveSchema, ownEventSchema];
  const parts = builtIn.flatMap(({ schemas }) => Object.values<z.ZodType>(schemas));
  const ofDecks = deckSchemas(builtIn).flatMap(([, schemas]) => schemas);
  z.toJSONSchema(z.union([...shared, ...parts, ...ofDecks]), {
    ...CONVERSION,
    override({ zodSchema }) {
      const id = z.globalRegistry.get(zodSchema)?.id;
      if (id !== undefined) named.add(zodSchema, { id });
    },
  });
  return named;
}

/**
 * Every named schema of the rules, and the unions over all games that the routes refer to. Games of
 * one's own share one set of schemas, which joins the unions only on a server that has such a game.
 * A game that is off keeps its schemas, which its stored matches need.
 */
export function gameSchemas(
  rulebook: Rulebook,
  offeredIds: readonly string[],
  summary: object | undefined,
): Record<string, object> {
  const builtIn = rulebook.games.filter(({ file }) => file === undefined);
  const { schemas } = z.toJSONSchema(namedIn(builtIn), { ...CONVERSION, uri });
  for (const schema of Object.values(schemas)) {
    delete schema.$id;
    delete schema.id;
  }
  const ownIds = rulebook.games.filter(({ file }) => file !== undefined).map(({ id }) => id);
  const ifOwn = (schema: object): object[] => (ownIds.length > 0 ? [schema] : []);
  const eachGames = (part: keyof Game['schemas'], own: object): object[] => [
    ...builtIn.map((game) => refTo(game.schemas[part])),
    ...ifOwn(own),
  ];
  const builtInMatches = builtIn.map((game) =>
    matchOf(`${game.name} match`, summary, fieldsOf(game)),
  );
  return {
    ...schemas,
    ...Object.fromEntries(
      deckSchemas(builtIn).map(([name, all]) => [name, { anyOf: all.map(refTo) }]),
    ),
    GameId: { type: 'string', enum: offeredIds },
    EventType: {
      type: 'string',
      enum: [...new Set([...eventTypesOf(rulebook), ...TOURNAMENT_EVENT_TYPES])],
    },
    JsonObject: { type: 'object', additionalProperties: true },
    Options: { anyOf: eachGames('options', schemaRef('JsonObject')) },
    Move: { anyOf: eachGames('move', refTo(ownMoveSchema)) },
    OwnMatch: matchOf("Match of a game of one's own", summary, ownFields(ownIds)),
    Match: { oneOf: [...builtInMatches, ...ifOwn(schemaRef('OwnMatch'))] },
    Event: {
      allOf: [
        schemaRef('EventEnvelope'),
        { anyOf: [refTo(lifeCycleEventSchema), ...eachGames('event', refTo(ownEventSchema))] },
      ],
    },
  };
}

/** A match whose `game` says what its other fields hold. */
function matchOf(
  title: string,
  summary: z.core.JSONSchema.ObjectSchema | object = {},
  fields: object,
): object {
  const properties = { ...('properties' in summary && summary.properties), ...fields };
  const required = [...(('required' in summary && summary.required) || []), ...Object.keys(fields)];
  return { title, type: 'object', required: [...new Set(required)], properties };
}

function fieldsOf({ id, schemas }: Game): object {
  return {
    game: { type: 'string', enum: [id] },
    // Every built-in game has two seats, and its view has pairs that these are looked up in.
    seats: { type: 'array', items: schemaRef('SeatHolder'), minItems: 2, maxItems: 2 },
    you: { nullable: true, allOf: [schemaRef('SeatOfTwo')], description: 'Null for a spectator.' },
    toMove: { type: 'array', items: schemaRef('SeatOfTwo') },
    legalMoves: { type: 'array', items: refTo(schemas.move) },
    options: refTo(schemas.options),
    state: { nullable: true, allOf: [refTo(schemas.view)], description: 'Null until play starts.' },
  };
}

function ownFields(ids: readonly string[]): object {
  return {
    game: { type: 'string', ...(ids.length > 0 && { enum: ids }) },
    legalMoves: { type: 'array', items: refTo(ownMoveSchema) },
    options: schemaRef('JsonObject'),
    state: { description: "The game's view, which may be any JSON. Null until play starts." },
    drawing: {
      type: 'string',
      nullable: true,
      description: 'The view as text, if the game draws it.',
    },
    moveTexts: {
      type: 'array',
      items: { type: 'string' },
      nullable: true,
      description: "Each of `legalMoves` in the game's own words, if it has any.",
    },
  };
}

/** The JSON Schema of each of a game's options, by name, standing alone. */
export function optionSchemas({ schemas, catalogue }: Game): object {
  if (isObject(catalogue.options)) return catalogue.options;
  const { definitions = {}, ...root } = z.toJSONSchema(schemas.options, CONVERSION);
  const inline = (_key: string, value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || !('$ref' in value)) return value;
    return Reflect.get(Object(definitions), String(value.$ref).replace('#/definitions/', ''));
  };
  return (JSON.parse(JSON.stringify(root, inline)) as { properties: object }).properties;
}

/** The name by which the routes refer to each schema of a game to which players bring decks. */
const NAMES = {
  Deck: 'deck',
  ListedFaction: 'faction',
  ListedLeader: 'leader',
  ListedCard: 'card',
} satisfies Record<string, keyof Decks['schemas']>;

/** Under each of those names, the schemas of all such games. */
export function deckSchemas(games: readonly Game[]): [string, z.ZodType[]][] {
  return Object.entries(NAMES).map(([name, part]) => [
    name,
    games.flatMap(({ decks }) => decks?.schemas[part] ?? []),
  ]);
}
