import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { prefixOf } from '../http/path-prefix.js';
import { openApiDocument } from './document.js';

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
  SwaggerModule.setup('docs', app, document, {
    raw: false,
    customSiteTitle: 'Gemfall API',
    swaggerOptions: { validatorUrl: null, persistAuthorization: true, requestInterceptor },
  });
}

declare const location: URL;

/** Runs in the browser, as its source text. Sends "Try it out" under the page's own path prefix. */
function requestInterceptor(request: { url: string }): { url: string } {
  const url = new URL(request.url, location.href);
  url.pathname = location.pathname.replace(/\/docs(\/|\/index\.html)?$/, '') + url.pathname;
  return Object.assign(request, { url: url.href });
}
