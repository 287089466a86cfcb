import { LRUCache } from 'lru-cache';
import type { Kept } from './kept.js';

/** Where one player's evidence is kept. A `Map` is one. */
export interface KeptStore {
  get(matchId: string): Kept | null | undefined;
  set(matchId: string, kept: Kept): unknown;
}

/** Ten times as many as a player may have unfinished. */
export const MOST_MATCHES = 1000;

/** The caller's store, with memory in its place if there is none, or whenever it fails. */
export class EvidenceStore {
  private readonly unsaved = new LRUCache<string, Kept>({ max: MOST_MATCHES });

  constructor(private readonly store: KeptStore | undefined) {}

  get(matchId: string): Kept | undefined {
    try {
      return this.unsaved.get(matchId) ?? this.store?.get(matchId) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(matchId: string, kept: Kept): void {
    this.unsaved.set(matchId, kept);
    try {
      this.store?.set(matchId, kept);
      if (this.store) this.unsaved.delete(matchId);
    } catch {
      // A full disk must not cost a move.
    }
  }

  /** Does nothing to a match that is not kept. */
  change(matchId: string, change: (kept: Kept) => Kept): void {
    const kept = this.get(matchId);
    const changed = kept && change(kept);
    if (changed && changed !== kept) this.set(matchId, changed);
  }
}
