import type { Client } from 'openapi-fetch';
import { body, keyed, type Keyed } from './api-call.js';
import type { paths } from './api.generated.js';
import { GemfallError } from './errors.js';
import type { NewSeek, QueryOf, Schemas, Seek } from './shapes.js';
import type { Abortable } from './transport.js';

/**
 * A held read counts as waiting until the server sees its connection close, and behind a proxy it
 * may never see that. So each is short, and a seeker who has gone simply sends no other.
 */
const WAIT_SECONDS = 2;

interface OutcomeOptions extends Abortable {
  /** How long the withdrawal may take. Without this, it is tried for as long as any request. */
  readonly withdrawWithinMs?: number;
}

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
  async withdraw(id: string, { signal }: Abortable = {}): Promise<Seek> {
    try {
      // `keepalive` lets a page that is closing get this out.
      await this.api.DELETE('/v1/seeks/{id}', {
        params: { path: { id } },
        keepalive: true,
        signal,
      });
    } catch (error) {
      if (!(error instanceof GemfallError && error.code === 'already-paired')) throw error;
    }
    return this.read(id, { signal });
  }

  /** Keeps a seek fresh until it ends, and gives it then. The signal withdraws it. */
  async outcomeOf(seek: Seek, { signal, withdrawWithinMs }: OutcomeOptions = {}): Promise<Seek> {
    let latest = seek;
    try {
      while (latest.status === 'waiting')
        latest = await this.read(seek.id, { wait: WAIT_SECONDS, signal });
      return latest;
    } catch (error) {
      if (!signal?.aborted) throw error;
      const patience =
        withdrawWithinMs === undefined ? undefined : AbortSignal.timeout(withdrawWithinMs);
      return this.withdraw(seek.id, { signal: patience });
    }
  }
}
