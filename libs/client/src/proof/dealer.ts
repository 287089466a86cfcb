import { LRUCache } from 'lru-cache';
import { GemfallError } from '../errors.js';
import type { Keyed } from '../keyed.js';
import type { Schemas, Seat } from '../shapes.js';
import type { Terms } from './kept.js';
import { blames, type Routes, type Shown, type Sighted, unlessRefused } from './routes.js';
import { MOST_MATCHES } from './store.js';
import { Offers, termsAgain, termsSent, termsShown, withSavedDecks } from './terms.js';
import type { Promised, Witness } from './witness.js';

/** The fields of a request that bear on a match's chance. */
export interface Chance {
  readonly deal?: string | null;
  readonly entropy?: string | null;
}

type Entry = Keyed & Chance & { readonly wait?: number };
/** Sends the command with these fields added, and always under the same key. */
type Send<M> = (chance: Chance) => Promise<M & Sighted>;

/**
 * Enters matches in the order that makes a deal fair: the commitment and the terms first, and then
 * the entropy.
 */
export class Dealer<M> {
  readonly offers = new Offers();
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
    request: Chance & { readonly seed?: string | null },
    { signal, idempotencyKey }: Keyed,
    send: Send<M>,
  ): Promise<M> {
    const { seed, deal, entropy } = request;
    const sent = termsSent(request);
    const spelledOut = await withSavedDecks(sent, this.routes, { signal });
    const match = isGiven(seed)
      ? this.entered(await send({}))
      : await this.open({ deal, entropy, signal, idempotencyKey }, send);
    // An earlier call may have made the match, with a saved deck that has been edited since.
    const isNew =
      idempotencyKey === undefined || this.witness.kept(match.id)?.entropy !== undefined;
    this.witness.agreed(match.id, isNew ? spelledOut : sent);
    return match;
  }

  /** Creates a match, or offers a rematch. `isOwn` is false if another request may have done so. */
  private async open(
    entry: Entry,
    send: Send<M>,
    isOwn: (match: Sighted) => boolean = () => true,
  ): Promise<M & Sighted> {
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

  /** `shown` is the match as the player saw it, if that was not through this client. */
  join(
    id: string,
    { deck, shown, ...entry }: Entry & { readonly deck?: unknown; readonly shown?: Shown },
    send: Send<M>,
  ): Promise<M> {
    return this.takeSeat(id, entry, send, (before) => {
      const offered = shown ? termsShown(shown, 1) : this.offers.termsOf(before);
      return withSavedDecks({ ...offered, deck: deck ?? undefined }, this.routes, entry);
    });
  }

  /** Takes the second seat of a match. */
  private async takeSeat(
    id: string,
    entry: Entry,
    send: Send<M>,
    termsFor: (before: Shown) => Promise<Terms | undefined> | Terms | undefined,
  ): Promise<M> {
    const before = await unlessRefused(this.routes.read(id, { signal: entry.signal }));
    const isOpen = before?.status === 'waiting' && before.you !== 0;
    const chance = isOpen ? { entropy: entry.entropy ?? freshEntropy() } : {};
    const terms = isOpen ? await termsFor(before) : undefined;
    try {
      const { match, refused } = await sendOrPlain(entry, send, chance);
      if (!isOpen || match.id !== before.id) return this.entered(match);
      // The first release, whose matches have no `tournamentId`, ignores the body of a join.
      const mayBeLost = refused || !('tournamentId' in match);
      const unconfirmed = mayBeLost || entry.idempotencyKey !== undefined;
      const { seedCommitment, hash: firstHash } = before;
      this.entered(match, { seat: 1, seedCommitment, firstHash, ...chance, unconfirmed });
      if (terms) this.witness.agreed(match.id, terms);
      return match;
    } catch (error) {
      if (!(await this.wasCopy(id, entry, error))) throw error;
      return this.routes.read(id, { signal: entry.signal, wait: entry.wait });
    }
  }

  async rematch(id: string, entry: Entry, send: Send<M>): Promise<M> {
    const offer = await unlessRefused(this.routes.rematchOffer(id, { signal: entry.signal }));
    if (offer === undefined) return this.entered(await send({}));
    const again = await this.termsAfter(id, entry);
    if (offer?.status === 'waiting' || offer?.status === 'playing')
      return this.takeSeat(offer.matchId, entry, send, () => again(1));
    // The server refuses fresh entropy if this player has offered already. The caller's may pass.
    const isFresh = !isGiven(entry.deal) && !isGiven(entry.entropy);
    const match = await this.open(entry, send, ({ you }) => you === 0 && isFresh);
    const terms = again(match.you ?? 0);
    if (terms) this.witness.agreed(match.id, terms);
    return match;
  }

  /** The terms of a rematch for each seat, unless the server will not show what was played. */
  private async termsAfter(
    id: string,
    { signal }: Entry,
  ): Promise<(seat: Seat) => Terms | undefined> {
    const played = await unlessRefused(this.routes.read(id, { signal }));
    const kept = this.witness.kept(id.toLowerCase());
    const was = kept?.seat ?? played?.you ?? null;
    return (seat) =>
      played && was !== null ? termsAgain(played, was, kept?.terms, seat) : undefined;
  }

  /** The first release counts a join's entropy as part of it, and so takes a copy for another. */
  private async wasCopy(id: string, { signal }: Entry, error: unknown): Promise<boolean> {
    if (!(error instanceof GemfallError && error.code === 'idempotency-key-reused')) return false;
    const match = await unlessRefused(this.routes.read(id, { signal }));
    return match?.you === 1 && match.status !== 'waiting';
  }

  private entered(match: M & Sighted, promised?: Promised): M & Sighted {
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
