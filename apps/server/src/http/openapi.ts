import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { gameSchemas } from '../games/game-schemas.js';
import { EventEnvelope } from '../matches/dto/event.dto.js';
import { MatchSummary } from '../matches/dto/match.dto.js';
import { ProblemDocument } from './problem.dto.js';

/** Serves the document at /openapi.json, and shows it at /docs. It is built when first asked for. */
export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => openApiDocument(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Gemfall API',
    swaggerOptions: { validatorUrl: null },
  });
}

function openApiDocument(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Gemfall')
    .setVersion('1')
    .setDescription('An event-sourced match server. Ignore fields, events and values new to you.')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .build();
  const document = SwaggerModule.createDocument(app, outline, {
    extraModels: [ProblemDocument, MatchSummary, EventEnvelope],
    operationIdFactory: (_, method) => method,
  });
  const schemas = document.components?.schemas ?? {};
  Object.assign(schemas, gameSchemas(schemas.MatchSummary));
  return document;
}
