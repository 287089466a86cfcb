import { isDeepStrictEqual } from 'node:util';
import type { OpenAPIObject } from '@nestjs/swagger';
import { schemaRef } from '../http/fields.js';
import { type Node, nodesIn } from './nodes.js';

/** What /docs fills in, by the body's schema. Left to itself it sends every field, and they clash. */
const EXAMPLES: Readonly<Record<string, object>> = {
  NewPlayer: { name: 'Newcomer' },
  // It is refused, because a token that anyone can read here must never become somebody's.
  NewToken: { token: 'gf_…' },
  NewMatch: {
    game: 'gwent',
    opponent: { type: 'computer', level: 'basic' },
    options: { starter: 0 },
  },
  NewDeck: { name: 'My deck', deck: 'highmark' },
  DeckToCheck: { deck: 'highmark' },
  JoinRequest: {},
  RematchRequest: {},
  PlayerChange: { suspended: false },
  MatchChange: { hidden: false },
  NewSeek: { game: 'gwent' },
  NewTournament: { name: 'Friday Swiss', game: 'gwent', format: 'swiss', visibility: 'public' },
  TournamentEntry: {},
  TournamentChange: { hidden: false },
  Move: { type: 'pass' },
  NewWebhook: { url: 'https://receiver.example/gemfall', eventTypes: ['MatchEnded'] },
  WebhookChanges: { enabled: true },
  Recovery: { since: '2026-01-01T00:00:00Z' },
};

type Schemas = Record<string, object | undefined>;

/** Gives each body an example, and lets its optional fields be null. */
export function describeRequestBodies({ paths, components }: OpenAPIObject): void {
  const schemas: Schemas = components?.schemas ?? {};
  const operations = nodesIn(paths).filter((node) => 'responses' in node);
  const answered = namesUnder(
    operations.map(({ responses }) => responses),
    schemas,
  );
  const bodies = operations.flatMap((one) => ('requestBody' in one ? [one.requestBody] : []));
  for (const media of nodesIn(bodies).filter((node) => 'schema' in node)) {
    const [name = ''] = nodesIn(media.schema).flatMap(nameIn);
    Object.assign(media, { schema: asSent(media.schema), example: EXAMPLES[name] });
  }

  /** A copy of a schema in which null may stand for whatever may be left out. */
  function asSent(schema: unknown): object {
    const copy = JSON.parse(JSON.stringify(schema)) as object;
    for (const node of nodesIn(copy)) {
      for (const name of nameIn(node)) Object.assign(node, schemaRef(nameAsSent(name)));
    }
    for (const { properties = {}, required = [] } of nodesIn(copy)) {
      for (const [name, field] of Object.entries(properties)) {
        if (required.includes(name)) continue;
        // Whatever stands beside a `$ref` is ignored.
        properties[name] = { ...(field.$ref ? { allOf: [field] } : field), nullable: true };
      }
    }
    return copy;
  }

  /** A schema that answers use too gets a twin, because an answer never holds such a null. */
  function nameAsSent(name: string): string {
    const sent = asSent(schemas[name]);
    if (isDeepStrictEqual(sent, schemas[name])) return name;
    const sentName = answered.has(name) ? `${name}Input` : name;
    schemas[sentName] = sent;
    return sentName;
  }
}

function nameIn({ $ref }: Node): string[] {
  return $ref?.split('/').slice(-1) ?? [];
}

/** The schemas that some JSON refers to, however indirectly. */
function namesUnder(json: unknown, schemas: Schemas): Set<string> {
  const names = new Set(nodesIn(json).flatMap(nameIn));
  for (const name of names) {
    for (const inner of nodesIn(schemas[name]).flatMap(nameIn)) names.add(inner);
  }
  return names;
}
