import { type Keyed, randomText } from '../api-call.js';
import { GemfallError } from '../errors.js';
import type { Schemas, Seat } from '../shapes.js';
import { type LaterComputer, type Terms } from './kept.js';
import { Played } from './rematch-terms.js';
import { type Read, type Routes, type Shown, type MatchHead, unlessRefused } from './routes.js';
import { Offers, savedDeck, termsSent, termsShown, withSavedDecks } from './terms.js';
import type { Promised, EvidenceRecorder } from './evidence-recorder.js';
import { PerMatch } from './per-match.js';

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
  private readonly commitments = new PerMatch<string>();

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
    const seat = sent.seat === 'random' ? undefined : (sent.seat ?? 0);
    const { match } = isGiven(seed)
      ? { match: this.entered(await send({})) }
      : await this.open('match', seat, { deal, entropy, signal, idempotencyKey }, send);
    // An earlier call may have made the match, with a saved deck that has been edited since.
    const isNew =
      idempotencyKey === undefined || this.recorder.kept(match.id)?.entropy !== undefined;
    this.recorder.agreed(match.id, isNew ? spelledOut : sent);
    return match;
  }

  /**
   * Creates a match, or offers a rematch. Only an offer can be overtaken by another request.
   * `seat` is the one that the player must get, if that is known. `isDealt` is true if the match is
   * held to this call's deal.
   */
  private async open(
    kind: 'match' | 'offer',
    seat: Seat | undefined,
    entry: Entry,
    send: Send<M>,
  ): Promise<{ match: M & MatchHead; isDealt: boolean }> {
    const { signal, idempotencyKey } = entry;
    let deal: string;
    try {
      deal = entry.deal ?? (await this.routes.deal({ signal })).id;
    } catch (error) {
      // The operator gets no deal, and takes no seat. A seat shows that the refusal was false.
      if (!(error instanceof GemfallError && error.code === 'not-a-player')) throw error;
      const match = await send({});
      if (match.you !== null) throw error;
      return { match: this.entered(match), isDealt: false };
    }
    const entropy = entry.entropy ?? (isGiven(entry.deal) ? undefined : randomText());
    const { match, refused } =
      kind === 'offer'
        ? await sendUnlessLate(entry, send, { deal, entropy })
        : { match: await send({ deal, entropy }), refused: false };
    const seedCommitment = this.commitments.get(deal);
    // The server refuses fresh entropy if this player has offered already. The caller's may pass.
    const isOwn = kind === 'match' || (match.you === match.host && !isCallers(entry));
    // The answer may be a match that an earlier request made, or another player's offer.
    const mayBeAnother = refused || idempotencyKey !== undefined || !isOwn;
    if (seedCommitment === undefined || (mayBeAnother && seedCommitment !== match.seedCommitment))
      return { match: this.entered(match), isDealt: false };
    const promised = { seat: seat ?? match.you ?? match.host, seedCommitment, entropy };
    return { match: this.entered(match, promised), isDealt: true };
  }

  /** `shown` is the match as the player saw it, if that was not through this client. */
  join(
    id: string,
    { deck, shown, ...entry }: Entry & { readonly deck?: unknown; readonly shown?: Shown },
    send: Send<M>,
  ): Promise<M> {
    return this.takeSeat(id, entry, send, (before) => {
      const offered = shown ? termsShown(shown) : this.offers.termsOf(before);
      return withSavedDecks({ ...offered, deck: deck ?? undefined }, this.routes, entry);
    });
  }

  /** Takes an open seat, or the one that the player was invited to. */
  private async takeSeat(
    id: string,
    entry: Entry,
    send: Send<M>,
    termsFor: (before: Read) => Promise<Terms | undefined> | Terms | undefined,
  ): Promise<M> {
    const before = await unlessRefused(this.routes.read(id, { signal: entry.signal }));
    const isOpen =
      before?.status === 'waiting' && (before.you === null || before.awaited.includes(before.you));
    const chance = isOpen ? { entropy: entry.entropy ?? randomText() } : {};
    const terms = isOpen ? await termsFor(before) : undefined;
    const { match, refused } = await sendUnlessLate(entry, send, chance);
    if (!isOpen || match.id !== before.id) return this.entered(match);
    const unconfirmed = refused || entry.idempotencyKey !== undefined;
    // Others may take open seats meanwhile, so only the answer can say which is the player's.
    const seat = before.you ?? match.you ?? before.awaited[0];
    const { seedCommitment, hash: firstHash } = before;
    if (before.you === null && match.you !== null) this.recorder.cameBack(match.id, firstHash);
    this.entered(match, { seat, seedCommitment, firstHash, ...chance, unconfirmed });
    if (terms) this.recorder.agreed(match.id, terms);
    return match;
  }

  async rematch(id: string, entry: Entry, send: Send<M>): Promise<M> {
    const { signal } = entry;
    const offer = await this.routes.rematchOffer(id, { signal });
    const last = await unlessRefused(this.routes.read(id, { signal }));
    const played = Played.from(last, this.recorder.kept(id.toLowerCase()));
    if (offer?.status === 'waiting' || offer?.status === 'playing')
      return this.takeSeat(offer.matchId, entry, send, (before) => played?.accepted(before));
    const own = played?.offered();
    const { match, isDealt } = await this.open('offer', own?.seat, entry, send);
    const terms = isDealt ? own : played?.accepted(match);
    if (terms) this.recorder.agreed(match.id, terms);
    return match;
  }

  /** A computer that the creator seats later is one more of their terms. */
  async seatComputer(
    { seat, level, deck, signal, idempotencyKey }: Keyed & LaterComputer,
    send: () => Promise<M & MatchHead>,
  ): Promise<M> {
    // An earlier call may have seated it, with a saved deck that has been edited since.
    const mayRepeat = idempotencyKey !== undefined;
    const saved = mayRepeat ? undefined : await savedDeck(deck, this.routes, { signal });
    const match = await send();
    this.recorder.amended(match.id, (terms) => {
      const { computers = [] } = terms;
      const isKept = computers.some((one) => one.seat === seat && one.level === level);
      if (mayRepeat && isKept) return terms;
      const computer = { seat, level, deck: saved ?? deck };
      return { ...terms, computers: [...computers, computer], ...(saved && { shown: true }) };
    });
    return this.entered(match);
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
