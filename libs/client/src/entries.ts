import type { Client } from 'openapi-fetch';
import { body } from './answer.js';
import type { paths } from './api.generated.js';
import { type Keyed, keyed } from './keyed.js';
import type { Chance, Dealer } from './proof/dealer.js';
import type { Sighted } from './proof/routes.js';
import type { NewMatch, QueryOf, Schemas } from './shapes.js';

export type CreateOptions = Keyed & QueryOf<'createMatch'>;
export type JoinOptions = Keyed & QueryOf<'joinMatch'> & Schemas['JoinRequest'];
export type RematchOptions = Keyed & QueryOf<'playAgain'> & Schemas['RematchRequest'];

/** The commands that take a seat. The dealer, if there is one, decides what chance goes with them. */
export class Entries<M> {
  constructor(
    private readonly api: Client<paths>,
    private readonly dealer: Dealer<M> | undefined,
  ) {}

  create(terms: NewMatch, options: CreateOptions): Promise<M> {
    const init = { params: { query: { wait: options.wait } }, ...keyed(options) };
    const send = (chance: Chance): Promise<M & Sighted> =>
      body(this.api.POST('/v1/matches', { ...init, body: { ...terms, ...chance } }));
    return this.dealer?.create(terms, options, send) ?? send({});
  }

  join(id: string, options: JoinOptions): Promise<M> {
    const { wait, deck, entropy } = options;
    const init = { params: { path: { id }, query: { wait } }, ...keyed(options) };
    const send = (chance: Chance): Promise<M & Sighted> =>
      body(this.api.POST('/v1/matches/{id}/join', { ...init, body: { deck, entropy, ...chance } }));
    return this.dealer?.join(id, options, send) ?? send({});
  }

  rematch(id: string, options: RematchOptions): Promise<M> {
    const { wait, deal, entropy } = options;
    const init = { params: { path: { id }, query: { wait } }, ...keyed(options) };
    const send = (chance: Chance): Promise<M & Sighted> =>
      body(
        this.api.POST('/v1/matches/{id}/rematch', { ...init, body: { deal, entropy, ...chance } }),
      );
    return this.dealer?.rematch(id, options, send) ?? send({});
  }
}
