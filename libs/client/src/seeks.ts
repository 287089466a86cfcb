import type { Client } from 'openapi-fetch';
import { body } from './answer.js';
import type { paths } from './api.generated.js';
import { GemfallError } from './errors.js';
import { type Keyed, keyed } from './keyed.js';
import type { NewSeek, QueryOf, Schemas, Seek } from './shapes.js';
import type { Abortable } from './transport.js';

/** Quick pairing: the caller's wishes for an opponent. */
export class Seeks {
  constructor(private readonly api: Client<paths>) {}

  create(seek: NewSeek, options: Keyed = {}): Promise<Seek> {
    // The document's union holds only the built-in games.
    return body(
      this.api.POST('/v1/seeks', { body: seek as Schemas['NewSeek'], ...keyed(options) }),
    );
  }

  read(id: string, { signal, ...query }: Abortable & QueryOf<'readSeek'> = {}): Promise<Seek> {
    return body(this.api.GET('/v1/seeks/{id}', { params: { path: { id }, query }, signal }));
  }

  /** Gives the seek as it ended, which is `paired` if an opponent came first. */
  async withdraw(id: string): Promise<Seek> {
    try {
      // `keepalive` lets a page that is closing get this out.
      await this.api.DELETE('/v1/seeks/{id}', { params: { path: { id } }, keepalive: true });
    } catch (error) {
      if (!(error instanceof GemfallError && error.code === 'already-paired')) throw error;
    }
    return this.read(id);
  }

  /** Keeps a seek alive until it ends, and gives it then. The signal withdraws it. */
  async outcomeOf(seek: Seek, { signal }: Abortable = {}): Promise<Seek> {
    let latest = seek;
    try {
      while (latest.status === 'waiting') latest = await this.read(seek.id, { wait: 30, signal });
      return latest;
    } catch (error) {
      if (signal?.aborted) return this.withdraw(seek.id);
      throw error;
    }
  }
}
