// The games declare their own DTOs. This file joins them to the server's in the OpenAPI document.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { GAMES } from '#games';
import { type Game, lifeCycleEventSchema } from '#match';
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

/** Every named schema of the rules, and the unions over all games that the routes refer to. */
export function gameSchemas(summary: object | undefined): Record<string, object> {
  const { schemas } = z.toJSONSchema(z.globalRegistry, { ...CONVERSION, uri });
  for (const schema of Object.values(schemas)) {
    delete schema.$id;
    delete schema.id;
  }
  const eachGames = (part: keyof Game['schemas']): object[] =>
    GAMES.map((game) => refTo(game.schemas[part]));
  return {
    ...schemas,
    JsonObject: { type: 'object', additionalProperties: true },
    Options: { anyOf: eachGames('options') },
    Move: { anyOf: eachGames('move') },
    Match: { oneOf: GAMES.map((game) => matchOf(game, summary)) },
    Event: {
      allOf: [
        schemaRef('EventEnvelope'),
        { anyOf: [refTo(lifeCycleEventSchema), ...eachGames('event')] },
      ],
    },
  };
}

/** A match whose `game` says what its other fields hold. */
function matchOf(
  { id, name, schemas }: Game,
  summary: z.core.JSONSchema.ObjectSchema | object = {},
): object {
  const properties = {
    ...('properties' in summary && summary.properties),
    game: { type: 'string', enum: [id] },
    legalMoves: { type: 'array', items: refTo(schemas.move) },
    options: refTo(schemas.options),
    state: { nullable: true, allOf: [refTo(schemas.view)], description: 'Null until play starts.' },
  };
  return { title: `${name} match`, type: 'object', required: Object.keys(properties), properties };
}

/** The JSON Schema of each of a game's options, by name, standing alone. */
export function optionSchemas({ schemas }: Game): object {
  const { definitions = {}, ...root } = z.toJSONSchema(schemas.options, CONVERSION);
  const inline = (_key: string, value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || !('$ref' in value)) return value;
    return Reflect.get(Object(definitions), String(value.$ref).replace('#/definitions/', ''));
  };
  return (JSON.parse(JSON.stringify(root, inline)) as { properties: object }).properties;
}
