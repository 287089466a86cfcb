import { type Node, nodesIn } from './nodes.js';

/** OpenAPI 3.0 has no type for null. */
const ONLY_NULL: Node = { type: 'string', nullable: true, enum: [null] };

/**
 * In OpenAPI 3.0, `nullable` only widens the `type` beside it, and every other keyword still refuses
 * null. Nest and zod both write it as if it overruled them.
 */
export function spellOutNulls(document: object): void {
  for (const node of nodesIn(document)) {
    if (node.nullable !== true) continue;
    const { allOf, anyOf = [], oneOf } = node;
    if (allOf ?? oneOf ?? node.anyOf) {
      const all = allOf && allOf.length > 1 ? [{ allOf }] : (allOf ?? []);
      node.anyOf = [...all, ...anyOf, ...(oneOf ? [{ oneOf }] : []), ONLY_NULL];
      delete node.allOf;
      delete node.oneOf;
      delete node.type;
      delete node.nullable;
    } else if (node.enum && !node.enum.includes(null)) {
      node.enum = [...node.enum, null];
    }
  }
}
