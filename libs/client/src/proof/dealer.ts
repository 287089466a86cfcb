import { LRUCache } from 'lru-cache';
import { GemfallError } from '../errors.js';
import type { Keyed } from '../keyed.js';
import type { Schemas } from '../shapes.js';
import { blames, type Routes, type Sighted, unlessRefused } from './routes.js';
import { MOST_MATCHES } from './store.js';
import type { Promised, Witness } from './witness.js';

/** The fields of a request that bear on a match's chance. */
export interface Chance {
  readonly deal?: string | null;
  readonly entropy?: string | null;
}

type Entry = Keyed & Chance & { readonly wait?: number };
/** Sends the command with these fields added, and always under the same key. */
type Send<M> = (chance: Chance) => Promise<M & Sighted>;

/** Enters matches in the order that makes a deal fair: the commitment first, and then the entropy. */
export class Dealer<M> {
  /** Of the deals that the caller asked for, by id. */
  private readonly commitments = new LRUCache<string, string>({ max: MOST_MATCHES });

  constructor(
    private readonly routes: Routes<M>,
    private readonly witness: Witness,
  ) {}

  dealt({ id, seedCommitment }: Schemas['Deal']): void {
    this.commitments.set(id, seedCommitment);
  }

  async create(
    { seed, deal, entropy }: Chance & { readonly seed?: string | null },
    { signal, idempotencyKey }: Keyed,
    send: Send<M>,
  ): Promise<M> {
    if (isGiven(seed)) return this.entered(await send({}));
    return this.open({ deal, entropy, signal, idempotencyKey }, send);
  }

  /** Creates a match, or offers a rematch. `isOwn` is false if another request may have done so. */
  private async open(
    entry: Entry,
    send: Send<M>,
    isOwn: (match: Sighted) => boolean = () => true,
  ): Promise<M> {
    const { signal, idempotencyKey } = entry;
    const deal = entry.deal ?? (await unlessRefused(this.routes.deal({ signal })))?.id;
    if (deal === undefined) return this.entered(await send({}));
    const entropy = entry.entropy ?? (isGiven(entry.deal) ? undefined : freshEntropy());
    const { match, refused } = await sendOrPlain(entry, send, { deal, entropy });
    const seedCommitment = this.commitments.get(deal);
    // The answer may be a match that an earlier request made, or the opponent's offer.
    const mayBeAnother = refused || idempotencyKey !== undefined || !isOwn(match);
    if (seedCommitment === undefined || (mayBeAnother && seedCommitment !== match.seedCommitment))
      return this.entered(match);
    return this.entered(match, { seat: 0, seedCommitment, entropy });
  }

  /** Takes the second seat of a match. */
  async join(id: string, entry: Entry, send: Send<M>): Promise<M> {
    const before = await unlessRefused(this.routes.read(id, { signal: entry.signal }));
    const isOpen = before?.status === 'waiting' && before.you !== 0;
    const chance = isOpen ? { entropy: entry.entropy ?? freshEntropy() } : {};
    try {
      const { match, refused } = await sendOrPlain(entry, send, chance);
      if (!isOpen || match.id !== before.id) return this.entered(match);
      // The first release, whose matches have no `tournamentId`, ignores the body of a join.
      const mayBeLost = refused || !('tournamentId' in match);
      const unconfirmed = mayBeLost || entry.idempotencyKey !== undefined;
      const { seedCommitment, hash: firstHash } = before;
      return this.entered(match, { seat: 1, seedCommitment, firstHash, ...chance, unconfirmed });
    } catch (error) {
      if (!(await this.wasCopy(id, entry, error))) throw error;
      return this.routes.read(id, { signal: entry.signal, wait: entry.wait });
    }
  }

  async rematch(id: string, entry: Entry, send: Send<M>): Promise<M> {
    const offer = await unlessRefused(this.routes.rematchOffer(id, { signal: entry.signal }));
    if (offer === undefined) return this.entered(await send({}));
    if (offer?.status === 'waiting' || offer?.status === 'playing')
      return this.join(offer.matchId, entry, send);
    // The server refuses fresh entropy if this player has offered already. The caller's may pass.
    const isFresh = !isGiven(entry.deal) && !isGiven(entry.entropy);
    return this.open(entry, send, ({ you }) => you === 0 && isFresh);
  }

  /** The first release counts a join's entropy as part of it, and so takes a copy for another. */
  private async wasCopy(id: string, { signal }: Entry, error: unknown): Promise<boolean> {
    if (!(error instanceof GemfallError && error.code === 'idempotency-key-reused')) return false;
    const match = await unlessRefused(this.routes.read(id, { signal }));
    return match?.you === 1 && match.status !== 'waiting';
  }

  private entered(match: M & Sighted, promised?: Promised): M {
    this.witness.entered(match, promised);
    return match;
  }
}

/**
 * An older server refuses the new fields, and any server refuses entropy that comes too late. Only
 * those that were added here may be left out.
 */
async function sendOrPlain<M>(
  entry: Entry,
  send: Send<M>,
  chance: Chance,
): Promise<{ match: M & Sighted; refused: boolean }> {
  try {
    return { match: await send(chance), refused: false };
  } catch (error) {
    const isCallers = isGiven(entry.deal) || isGiven(entry.entropy);
    if (isCallers || !blames(error, ['deal', 'entropy'])) throw error;
    return { match: await send({}), refused: true };
  }
}

/** The API takes a null for a field that is left out. */
const isGiven = (field: string | null | undefined): boolean => typeof field === 'string';

function freshEntropy(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
