import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type { INestApplication } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import type { FastifyInstance } from 'fastify';
import { Rulebook } from '#match';
import { gameSchemas } from './games/game-schemas.js';
import { schemaRef } from './http/fields.js';
import { prefixOf } from './http/headers.js';
import { ProblemDocument } from './http/problem.js';
import { EventEnvelope, MatchSummary } from './matches/match.dto.js';
import { OfferedGames } from './platform/offered-games.js';
import { type Settings, SETTINGS } from './platform/settings.js';

/** Serves the document at /openapi.json, and shows it at /docs. It is built when first asked for. */
export function serveOpenApi(app: NestFastifyApplication): void {
  let built: OpenAPIObject | undefined;
  const document = (): OpenAPIObject => (built ??= openApiDocument(app));

  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  fastify.get('/openapi.json', (request, reply): OpenAPIObject => {
    const url = prefixOf(request);
    reply.header('cache-control', 'no-store');
    return url ? { ...document(), servers: [{ url }] } : document();
  });
  SwaggerModule.setup('docs', app, () => forSwaggerUi(document()), {
    raw: false,
    customSiteTitle: `${fastify.titleAsHtml} API`,
    swaggerOptions: { validatorUrl: null, persistAuthorization: true, requestInterceptor },
  });
}

/** Nest hands the document to `String.replace` as the replacement, in which `$$` stands for `$`. */
function forSwaggerUi(document: OpenAPIObject): OpenAPIObject {
  const title = document.info.title.replaceAll('$', () => '$$');
  return { ...document, info: { ...document.info, title } };
}

declare const location: URL;

/** Runs in the browser, as its source text. Sends "Try it out" under the page's own path prefix. */
function requestInterceptor(request: { url: string }): { url: string } {
  const url = new URL(request.url, location.href);
  url.pathname = location.pathname.replace(/\/docs(\/|\/index\.html)?$/, '') + url.pathname;
  return Object.assign(request, { url: url.href });
}

const manifest = createRequire(import.meta.url)('gemfall/package.json') as { version: string };

export function openApiDocument(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle(app.get<Settings>(SETTINGS).GEMFALL_TITLE)
    .setVersion(manifest.version)
    .setDescription('An event-sourced match server. Ignore fields, events and values new to you.')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .build();
  const document = SwaggerModule.createDocument(app, outline, {
    extraModels: [ProblemDocument, MatchSummary, EventEnvelope],
    operationIdFactory: (_, method) => method,
  });
  const schemas = document.components?.schemas ?? {};
  const { ids } = app.get(OfferedGames);
  Object.assign(schemas, gameSchemas(app.get(Rulebook), ids, schemas.MatchSummary));
  describeRequestBodies(document, examplesFor(ids));
  spellOutNulls(document);
  return document;
}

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

type Examples = Readonly<Record<string, object>>;

/**
 * What /docs fills in, by the body's schema, for the first game on offer. Left to itself it sends
 * every field, and they clash.
 */
const examplesFor = ([game]: readonly string[]): Examples => ({
  NewPlayer: { name: 'Newcomer' },
  // It is refused, because a token that anyone can read here must never become somebody's.
  NewToken: { token: 'gf_…' },
  NewMatch: {
    game,
    ...(game === 'gwent' && {
      opponent: { type: 'computer', level: 'basic' },
      options: { starter: 0 },
    }),
  },
  NewDeck: { name: 'My deck', deck: 'highmark' },
  DeckToCheck: { deck: 'highmark' },
  JoinRequest: {},
  RematchRequest: {},
  PlayerChange: { suspended: false },
  MatchChange: { hidden: false },
  NewSeek: { game },
  NewTournament: { name: 'Friday Swiss', game, format: 'swiss', visibility: 'public' },
  TournamentEntry: {},
  TournamentChange: { hidden: false },
  ComputerRequest: { level: 'basic' },
  Move: { type: 'pass' },
  SignInRequest: { idToken: 'HEADER.CLAIMS.SIGNATURE' },
  SignInStart: { redirectUri: 'https://games.example/' },
  SignInFinish: {
    callbackUrl: 'https://games.example/?code=CODE&state=STATE',
    verifier: 'VERIFIER',
  },
  NewWebhook: { url: 'https://receiver.example/gemfall', eventTypes: ['MatchEnded'] },
  WebhookChanges: { enabled: true },
  Recovery: { since: '2026-01-01T00:00:00Z' },
});

type Schemas = Record<string, object | undefined>;

/** Gives each body an example, and lets its optional fields be null. */
export function describeRequestBodies(
  { paths, components }: OpenAPIObject,
  examples: Examples,
): void {
  const schemas: Schemas = components?.schemas ?? {};
  const operations = nodesIn(paths).filter((node) => 'responses' in node);
  const answered = namesUnder(
    operations.map(({ responses }) => responses),
    schemas,
  );
  const bodies = operations.flatMap((one) => ('requestBody' in one ? [one.requestBody] : []));
  for (const media of nodesIn(bodies).filter((node) => 'schema' in node)) {
    const [name = ''] = nodesIn(media.schema).flatMap(nameIn);
    Object.assign(media, { schema: asSent(media.schema), example: examples[name] });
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
