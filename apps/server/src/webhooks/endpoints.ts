import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Database, type WebhookEndpoint } from '#database';
import { eventTypesOf, Rulebook } from '#match';
import { TOURNAMENT_EVENT_TYPES } from '#tournament';
import type { Caller } from '../http/caller.js';
import { Problem } from '../http/problem.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { faultInUrl } from './addresses.js';
import type { Webhook, WebhookChanges } from './webhook.dto.js';

/** Names an endpoint, and who is asking about it. */
export interface Target {
  readonly id: string;
  readonly caller: Caller;
}

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

export function presentEndpoint(endpoint: WebhookEndpoint): Webhook {
  const { id, url, eventTypes, view, enabled, disabledReason, createdAt } = endpoint;
  return {
    id,
    url,
    eventTypes: eventTypes.length > 0 ? eventTypes : null,
    view,
    enabled,
    disabledReason,
    createdAt: createdAt.toISOString(),
  };
}

/** The checks that the commands on endpoints share. */
@Injectable()
export class Endpoints {
  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly rulebook: Rulebook,
  ) {}

  async owned({ id, caller }: Target): Promise<WebhookEndpoint> {
    const endpoint = await this.database.prisma.webhookEndpoint.findFirst({
      where: { id, owner: caller.id, deletedAt: null },
    });
    if (endpoint) return endpoint;
    throw new Problem('not-found', 'You have no webhook with that id.');
  }

  async requireEnabled(target: Target): Promise<void> {
    if ((await this.owned(target)).enabled) return;
    throw new Problem(
      'invalid-request',
      'The webhook is disabled. First PATCH it with {"enabled": true}.',
    );
  }

  /** The columns for a caller's choices, once those are found to be allowed. */
  columnsFor(
    { url, view, eventTypes }: WebhookChanges,
    caller: Caller,
  ): { url?: string; view?: string; eventTypes?: string[] } {
    const fault = url === undefined ? null : faultInUrl(url, this.settings.GEMFALL_WEBHOOK_ALLOW);
    if (fault !== null) throw Problem.invalidField('url', fault);
    const known = [...eventTypesOf(this.rulebook), ...TOURNAMENT_EVENT_TYPES];
    if (eventTypes?.some((type) => !known.includes(type))) {
      const detail = `must be null, or a list of one or more of: ${known.join(', ')}`;
      throw Problem.invalidField('eventTypes', detail);
    }
    if (view === 'seat' && caller.type !== 'player')
      throw Problem.invalidField('view', 'must be spectator, since the operator has no seat');
    return {
      url,
      view,
      eventTypes: eventTypes === undefined ? undefined : [...new Set(eventTypes)],
    };
  }
}
