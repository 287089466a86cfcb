import { fileURLToPath } from 'node:url';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

/** Serves the built browser client at `/`. */
export function serveWebClient(app: NestFastifyApplication): void {
  app.useStaticAssets({
    root: fileURLToPath(new URL('dist/apps/web', import.meta.resolve('gemfall/package.json'))),
    // One route for each file, so that any other path is still the API's 404.
    wildcard: false,
    decorateReply: false,
  });
}
