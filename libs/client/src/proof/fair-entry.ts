import { LRUCache } from 'lru-cache';
import { GemfallError } from '../errors.js';
import type { Keyed } from '../api-call.js';
import type { Schemas, Seat } from '../shapes.js';
import { MOST_MATCHES, type Terms } from './kept.js';
import { type Routes, type Shown, type MatchHead, unlessRefused } from './routes.js';
import { Offers, termsAgain, termsSent, termsShown, withSavedDecks } from './terms.js';
import type { Promised, EvidenceRecorder } from './evidence-recorder.js';

/** The fields of a request that bear on a match's chance. */
export interface Chance {
  readonly deal?: string | null;
  readonly entropy?: string | null;
}

type Entry = Keyed & Chance & { readonly wait?: number };
/** Sends the command with these fields added, and always under the same key. */
type Send<M> = (chance: Chance) => Promise<M & MatchHead>;

/**
 * The player's side of commit and reveal. It enters matches in the order that makes a deal fair:
 * the server's commitment and the terms first, and then the player's entropy.
 */
export class FairEntry<M> {
  readonly offers = new Offers();
  /** Of the deals that the caller asked for, by id. */
  private readonly commitments = new LRUCache<string, string>({ max: MOST_MATCHES });

  constructor(
    private readonly routes: Routes<M>,
    private readonly recorder: EvidenceRecorder,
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
      : await this.open('match', { deal, entropy, signal, idempotencyKey }, send);
    // An earlier call may have made the match, with a saved deck that has been edited since.
    const isNew =
      idempotencyKey === undefined || this.recorder.kept(match.id)?.entropy !== undefined;
    this.recorder.agreed(match.id, isNew ? spelledOut : sent);
    return match;
  }

  /** Creates a match, or offers a rematch. Only an offer can be overtaken by another request. */
  private async open(kind: 'match' | 'offer', entry: Entry, send: Send<M>): Promise<M & MatchHead> {
    const { signal, idempotencyKey } = entry;
    let deal: string;
    try {
      deal = entry.deal ?? (await this.routes.deal({ signal })).id;
    } catch (error) {
      // The operator gets no deal, and takes no seat. A seat shows that the refusal was false.
      if (!(error instanceof GemfallError && error.code === 'not-a-player')) throw error;
      const match = await send({});
      if (match.you !== null) throw error;
      return this.entered(match);
    }
    const entropy = entry.entropy ?? (isGiven(entry.deal) ? undefined : freshEntropy());
    const { match, refused } =
      kind === 'offer'
        ? await sendUnlessLate(entry, send, { deal, entropy })
        : { match: await send({ deal, entropy }), refused: false };
    const seedCommitment = this.commitments.get(deal);
    // The server refuses fresh entropy if this player has offered already. The caller's may pass.
    const isOwn = kind === 'match' || (match.you === 0 && !isCallers(entry));
    // The answer may be a match that an earlier request made, or the opponent's offer.
    const mayBeAnother = refused || idempotencyKey !== undefined || !isOwn;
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
    const { match, refused } = await sendUnlessLate(entry, send, chance);
    if (!isOpen || match.id !== before.id) return this.entered(match);
    const unconfirmed = refused || entry.idempotencyKey !== undefined;
    const { seedCommitment, hash: firstHash } = before;
    this.entered(match, { seat: 1, seedCommitment, firstHash, ...chance, unconfirmed });
    if (terms) this.recorder.agreed(match.id, terms);
    return match;
  }

  async rematch(id: string, entry: Entry, send: Send<M>): Promise<M> {
    const offer = await this.routes.rematchOffer(id, { signal: entry.signal });
    const again = await this.termsAfter(id, entry);
    if (offer?.status === 'waiting' || offer?.status === 'playing')
      return this.takeSeat(offer.matchId, entry, send, () => again(1));
    const match = await this.open('offer', entry, send);
    const terms = again(match.you ?? 0);
    if (terms) this.recorder.agreed(match.id, terms);
    return match;
  }

  /** The terms of a rematch for each seat, unless the server will not show what was played. */
  private async termsAfter(
    id: string,
    { signal }: Entry,
  ): Promise<(seat: Seat) => Terms | undefined> {
    const played = await unlessRefused(this.routes.read(id, { signal }));
    const kept = this.recorder.kept(id.toLowerCase());
    const was = kept?.seat ?? played?.you ?? null;
    return (seat) =>
      played && was !== null ? termsAgain(played, was, kept?.terms, seat) : undefined;
  }

  private entered(match: M & MatchHead, promised?: Promised): M & MatchHead {
    this.recorder.entered(match, promised);
    return match;
  }
}

/**
 * A server refuses entropy that comes too late, as when another request has taken the seat. The
 * command is then sent without it, unless it was the caller's own.
 */
async function sendUnlessLate<M>(
  entry: Entry,
  send: Send<M>,
  chance: Chance,
): Promise<{ match: M & MatchHead; refused: boolean }> {
  try {
    return { match: await send(chance), refused: false };
  } catch (error) {
    const faults = error instanceof GemfallError ? error.problem.errors : undefined;
    if (isCallers(entry) || !faults?.some(({ pointer }) => pointer === '/entropy')) throw error;
    return { match: await send({}), refused: true };
  }
}

/** The API takes a null for a field that is left out. */
const isGiven = (field: string | null | undefined): boolean => typeof field === 'string';

const isCallers = ({ deal, entropy }: Chance): boolean => isGiven(deal) || isGiven(entropy);

function freshEntropy(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
