import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import type { GameDefinition } from './definition.js';

/** What `GET /v1/games` tells clients of a game, so that they need none of its code. */
export function catalogueOf(game: GameDefinition): Record<string, unknown> {
  const { rules = null } = game;
  return {
    options: jsonSchemaOf(game.options)?.properties ?? {},
    rules: typeof rules === 'string' ? rules : (rules?.join('\n\n') ?? null),
    moveSchema: jsonSchemaOf(game.moveSchema),
    listsExamples: game.refuse !== undefined,
  };
}

/** Null unless the schema's library can tell it. */
function jsonSchemaOf(schema: StandardSchemaV1 | undefined): Record<string, unknown> | null {
  const standard: Partial<StandardJSONSchemaV1.Props> | undefined = schema?.['~standard'];
  try {
    return standard?.jsonSchema?.input({ target: 'draft-07' }) ?? null;
  } catch {
    // The standard has a library throw for a schema that JSON Schema cannot express.
    return null;
  }
}
