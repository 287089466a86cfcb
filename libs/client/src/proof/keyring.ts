import type { Abortable } from '../transport.js';
import { claimsOf, hasKey, type Keys, mergedKeys } from './kept.js';
import { type Routes, unlessRefused } from './routes.js';

/** The server's keys as this client first saw them. */
export class Keyring {
  private keys: Keys | undefined;

  /** The keys that were kept, and more only if the receipt names one that is not among them. */
  async covering(
    receipt: string | undefined,
    kept: Keys | undefined,
    routes: Routes,
    options: Abortable,
  ): Promise<Keys | undefined> {
    const kid = receipt === undefined ? undefined : claimsOf(receipt).kid;
    if (hasKey(kept, kid)) return kept;
    if (!hasKey(this.keys, kid)) {
      const listed = await unlessRefused(routes.keys(options));
      if (listed) this.keys = mergedKeys(this.keys, listed);
    }
    return this.keys ? mergedKeys(kept, this.keys) : kept;
  }
}
