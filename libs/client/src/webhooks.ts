import type { Client } from 'openapi-fetch';
import { body } from './api-call.js';
import type { paths } from './api.generated.js';
import type { QueryOf, Schemas } from './shapes.js';
import type { Abortable } from './transport.js';

const one = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

/** The caller's own webhooks. */
export class Webhooks {
  constructor(private readonly api: Client<paths>) {}

  create(webhook: Schemas['NewWebhook']): Promise<Schemas['WebhookWithSecret']> {
    return body(this.api.POST('/v1/webhooks', { body: webhook }));
  }

  async list({ signal }: Abortable = {}): Promise<readonly Schemas['Webhook'][]> {
    return (await body<Schemas['WebhookList']>(this.api.GET('/v1/webhooks', { signal }))).items;
  }

  read(id: string, { signal }: Abortable = {}): Promise<Schemas['Webhook']> {
    return body(this.api.GET('/v1/webhooks/{id}', { ...one(id), signal }));
  }

  change(id: string, changes: Schemas['WebhookChanges']): Promise<Schemas['Webhook']> {
    return body(this.api.PATCH('/v1/webhooks/{id}', { ...one(id), body: changes }));
  }

  async delete(id: string): Promise<void> {
    await this.api.DELETE('/v1/webhooks/{id}', one(id));
  }

  rotateSecret(id: string): Promise<Schemas['WebhookWithSecret']> {
    return body(this.api.POST('/v1/webhooks/{id}/secret', one(id)));
  }

  ping(id: string): Promise<Schemas['Delivery']> {
    return body(this.api.POST('/v1/webhooks/{id}/test', one(id)));
  }

  deliveries(
    id: string,
    { signal, ...query }: Abortable & QueryOf<'listDeliveries'> = {},
  ): Promise<Schemas['DeliveryPage']> {
    const params = { path: { id }, query };
    return body(this.api.GET('/v1/webhooks/{id}/deliveries', { params, signal }));
  }

  retry(id: string, deliveryId: string): Promise<Schemas['Recovered']> {
    const params = { path: { id, deliveryId } };
    return body(this.api.POST('/v1/webhooks/{id}/deliveries/{deliveryId}/retry', { params }));
  }

  /** Sends again all that has failed since some time. */
  recover(id: string, recovery: Schemas['Recovery']): Promise<Schemas['Recovered']> {
    return body(this.api.POST('/v1/webhooks/{id}/recover', { ...one(id), body: recovery }));
  }
}

/** Players' webhooks, for the operator. */
export class PlayerWebhooks {
  constructor(private readonly api: Client<paths>) {}

  list({ signal, ...query }: Abortable & QueryOf<'listPlayerWebhooks'> = {}): Promise<
    Schemas['PlayerWebhookPage']
  > {
    return body(this.api.GET('/v1/player-webhooks', { params: { query }, signal }));
  }

  async disable(id: string): Promise<void> {
    await this.api.POST('/v1/player-webhooks/{id}/disable', one(id));
  }

  async delete(id: string): Promise<void> {
    await this.api.DELETE('/v1/player-webhooks/{id}', one(id));
  }
}
