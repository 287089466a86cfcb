import { isObject } from 'class-validator';

/** Any object in the document, with the keywords of a schema that are rewritten. */
export interface Node {
  $ref?: string;
  type?: string;
  description?: string;
  nullable?: boolean;
  enum?: unknown[];
  allOf?: Node[];
  anyOf?: Node[];
  oneOf?: Node[];
  properties?: Record<string, Node>;
  required?: string[];
}

/** Every object in some JSON, with itself first. */
export function nodesIn(json: unknown): Node[] {
  if (typeof json !== 'object' || json === null) return [];
  const inner = Object.values(json).flatMap(nodesIn);
  return isObject<Node>(json) ? [json, ...inner] : inner;
}
