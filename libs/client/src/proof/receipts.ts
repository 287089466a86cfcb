import { GemfallError } from '../errors.js';
import type { Abortable } from '../transport.js';
import {
  claimsOf,
  type EvidenceStore,
  hasKey,
  type Keys,
  mergedKeys,
  withReceipt,
} from './kept.js';
import { PerMatch } from './per-match.js';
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

/** Between any two receipts: a hundredth of the default rate limit, however many matches there are. */
const GAP_MS = 1000;
/** Between two receipts of one match. */
const MATCH_GAP_MS = 5000;
/** After a 429, since what is left of the limit is for moves. */
const LIMITED_GAP_MS = 60_000;
const PATIENCE_MS = 2000;

/** Fetches a receipt now and then. Only a match's moving prompts it, so no timer is ever pending. */
export class ReceiptCollector {
  private readonly askedAt = new PerMatch<number>();
  private notBefore = 0;

  constructor(
    private readonly evidenceStore: EvidenceStore,
    private readonly keyring: Keyring,
    private readonly routes: () => Routes,
  ) {}

  moved(matchId: string): void {
    const now = Date.now();
    if (now < this.notBefore || now < (this.askedAt.get(matchId) ?? 0) + MATCH_GAP_MS) return;
    this.notBefore = now + GAP_MS;
    this.askedAt.set(matchId, now);
    this.fetch(matchId).catch((error: unknown) => {
      if (error instanceof GemfallError && error.status === 429)
        this.notBefore = Date.now() + LIMITED_GAP_MS;
    });
  }

  private async fetch(matchId: string): Promise<void> {
    const [routes, options] = [this.routes(), { signal: AbortSignal.timeout(PATIENCE_MS) }];
    const receipt = await routes.receipt(matchId, options);
    const held = this.evidenceStore.get(matchId)?.keys;
    // A receipt is worth nothing without the key that the server owned up to at the time.
    const keys = await this.keyring.covering(receipt, held, routes, options);
    this.evidenceStore.change(matchId, (kept) => ({
      ...withReceipt(kept, receipt),
      keys: mergedKeys(kept.keys, keys),
    }));
  }
}
