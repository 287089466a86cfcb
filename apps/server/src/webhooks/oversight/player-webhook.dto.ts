import { Field, Id, List, Maybe, Nullable } from '../../http/fields.js';
import { PageQuery } from '../../http/paging.js';
import { Webhook } from '../webhook.dto.js';

/** As the operator sees it: the `url` lacks its user name, password and query. */
export class PlayerWebhook extends Webhook {
  @Id('Of its owner.') declare playerId: string;
}

export class PlayerWebhookPage {
  @List(PlayerWebhook, 'Newest first.') declare items: readonly PlayerWebhook[];
  @Nullable() @Field('The `cursor` of the next page.', { type: String }) declare next:
    string | null;
}

export class PlayerWebhooksQuery extends PageQuery {
  @Maybe() @Id("Only this player's.") player?: string;
}
