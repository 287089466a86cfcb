import type { FastifyInstance } from 'fastify';

declare module 'fastify' {
  interface FastifyInstance {
    /** The site's title, escaped for the pages that the server writes. */
    readonly titleAsHtml: string;
  }
}

/** Some pages answer requests that never reach Nest, so they find the title on Fastify itself. */
export function nameSite(fastify: FastifyInstance, title: string): void {
  const escaped = title.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  fastify.decorate('titleAsHtml', escaped);
}
