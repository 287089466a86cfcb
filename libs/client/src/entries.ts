import type { Client } from 'openapi-fetch';
import { body, keyed, type Keyed } from './api-call.js';
import type { paths } from './api.generated.js';
import type { Chance, FairEntry } from './proof/fair-entry.js';
import type { Shown, MatchHead } from './proof/routes.js';
import type { NewMatch, QueryOf, Schemas } from './shapes.js';

export type CreateOptions = Keyed & QueryOf<'createMatch'>;
export type JoinOptions = Keyed &
  QueryOf<'joinMatch'> &
  Schemas['JoinRequest'] & {
    /** The match as the player was shown it. The default is how this client first read or listed it. */
    readonly shown?: Shown;
  };
export type RematchOptions = Keyed & QueryOf<'playAgain'> & Schemas['RematchRequest'];

export type ComputerOptions = Keyed & Schemas['ComputerRequest'];

/** What is sent must be what is kept, even if the caller changes their object meanwhile. */
const copied = <T extends object>(json: T): T => JSON.parse(JSON.stringify(json)) as T;

/** The commands that fill a seat. With proof on, `FairEntry` adds the deal and the entropy. */
export class Entries<M> {
  constructor(
    private readonly api: Client<paths>,
    private readonly fairEntry: FairEntry<M> | undefined,
  ) {}

  async create(request: NewMatch, options: CreateOptions): Promise<M> {
    const terms = copied(request);
    const init = { params: { query: { wait: options.wait } }, ...keyed(options) };
    const send = (chance: Chance): Promise<M & MatchHead> =>
      body(this.api.POST('/v1/matches', { ...init, body: { ...terms, ...chance } }));
    return this.fairEntry?.create(terms, options, send) ?? send({});
  }

  join(id: string, options: JoinOptions): Promise<M> {
    const { wait, entropy } = options;
    const { deck } = copied({ deck: options.deck });
    const init = { params: { path: { id }, query: { wait } }, ...keyed(options) };
    const send = (chance: Chance): Promise<M & MatchHead> =>
      body(this.api.POST('/v1/matches/{id}/join', { ...init, body: { deck, entropy, ...chance } }));
    return this.fairEntry?.join(id, { ...options, deck }, send) ?? send({});
  }

  seatComputer(id: string, options: ComputerOptions): Promise<M> {
    const computer = copied({ seat: options.seat, level: options.level, deck: options.deck });
    const init = { params: { path: { id } }, body: computer, ...keyed(options) };
    const send = (): Promise<M & MatchHead> =>
      body(this.api.POST('/v1/matches/{id}/computer', init));
    return this.fairEntry?.seatComputer({ ...options, ...computer }, send) ?? send();
  }

  rematch(id: string, options: RematchOptions): Promise<M> {
    const { wait, deal, entropy } = options;
    const init = { params: { path: { id }, query: { wait } }, ...keyed(options) };
    const send = (chance: Chance): Promise<M & MatchHead> =>
      body(
        this.api.POST('/v1/matches/{id}/rematch', { ...init, body: { deal, entropy, ...chance } }),
      );
    return this.fairEntry?.rematch(id, options, send) ?? send({});
  }
}
