import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { isUuid } from '../http/fields.js';
import { Grace } from './grace.js';

/** Looks at answers on their way out, so that no reason for a 5xx can be missed. */
@Injectable()
export class RefusalWatch implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly grace: Grace,
  ) {}

  onModuleInit(): void {
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    fastify.addHook('onSend', (request, { statusCode }, payload, done) => {
      if (statusCode >= 500 && request.routeOptions.url?.startsWith('/v1/matches/')) {
        const id: unknown = Reflect.get(Object(request.params), 'id');
        if (isUuid(id)) this.grace.noteRefusal(id.toLowerCase(), Date.now());
      }
      done(null, payload);
    });
  }
}
