import { createRequire } from 'node:module';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { Rulebook } from '#match';
import { gameSchemas } from '../games/game-schemas.js';
import { ProblemDocument } from '../http/problem.dto.js';
import { EventEnvelope } from '../matches/dto/event.dto.js';
import { MatchSummary } from '../matches/dto/match.dto.js';
import { spellOutNulls } from './nullable.js';
import { describeRequestBodies } from './request-bodies.js';

const manifest = createRequire(import.meta.url)('gemfall/package.json') as { version: string };

export function openApiDocument(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Gemfall')
    .setVersion(manifest.version)
    .setDescription('An event-sourced match server. Ignore fields, events and values new to you.')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .build();
  const document = SwaggerModule.createDocument(app, outline, {
    extraModels: [ProblemDocument, MatchSummary, EventEnvelope],
    operationIdFactory: (_, method) => method,
  });
  const schemas = document.components?.schemas ?? {};
  Object.assign(schemas, gameSchemas(app.get(Rulebook), schemas.MatchSummary));
  describeRequestBodies(document);
  spellOutNulls(document);
  return document;
}
