import type { Abortable } from '../transport.js';
import { claimsOf, hasKey, type Keys, mergedKeys } from './kept.js';
import { type Routes, unlessRefused } from './routes.js';

/** The server's keys as this client first saw them. */
export class Keyring {
  private keys: Keys | undefined;

  /**
   * The keys that were kept, and more only if the receipt names one that is not among them. It
   * throws if the server has never given any, since no signature could then be checked.
   */
  async covering(
    receipt: string | undefined,
    kept: Keys | undefined,
    routes: Routes,
    options: Abortable,
  ): Promise<Keys> {
    const kid = receipt === undefined ? undefined : claimsOf(receipt).kid;
    if (kept && hasKey(kept, kid)) return kept;
    if (this.keys && hasKey(this.keys, kid)) return mergedKeys(kept, this.keys);
    const asked = routes.keys(options);
    // A server cannot excuse a signature by a foreign key by withholding its list.
    const listed = await ((kept ?? this.keys) ? unlessRefused(asked) : asked);
    if (listed) this.keys = mergedKeys(this.keys, listed);
    return mergedKeys(kept, this.keys ?? { keys: [] });
  }
}
