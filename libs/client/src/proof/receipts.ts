import { LRUCache } from 'lru-cache';
import { GemfallError } from '../errors.js';
import { mergedKeys, withReceipt } from './kept.js';
import type { Keyring } from './keyring.js';
import type { Routes } from './routes.js';
import { MOST_MATCHES, type EvidenceStore } from './store.js';

/** Between any two receipts: a hundredth of the default rate limit, however many matches there are. */
const GAP_MS = 1000;
/** Between two receipts of one match. */
const MATCH_GAP_MS = 5000;
/** After a 429, since what is left of the limit is for moves. */
const LIMITED_GAP_MS = 60_000;
const PATIENCE_MS = 2000;

/** Fetches a receipt now and then. Only a match's moving prompts it, so no timer is ever pending. */
export class ReceiptCollector {
  private readonly askedAt = new LRUCache<string, number>({ max: MOST_MATCHES });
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
