// What a player holds against the server. Nothing here is replaced by what the server says later.
import type { Schemas, Seat } from '../shapes.js';
import { PerMatch } from './per-match.js';

export type Keys = Schemas['KeySet'];

/** An event's hash, and its place in the log. */
export interface Mark {
  readonly version: number;
  readonly hash: string;
}

interface ComputerAsked {
  readonly level?: string | null;
  readonly deck?: unknown;
}

export interface SeatAsked extends ComputerAsked {
  readonly type: 'computer' | 'player' | 'open';
  readonly id?: string | null;
  readonly listed?: boolean | null;
}

/** A computer that was given an open seat: by default, the last. */
export interface LaterComputer extends ComputerAsked {
  readonly seat?: Seat | null;
}

/** What the player sent, or was shown, when they took their seat, as the verifier takes it. */
export interface Terms {
  readonly game: string;
  readonly options?: Readonly<Record<string, unknown>> | null;
  readonly turnSeconds?: number | null;
  readonly clock?: {
    readonly bankSeconds: number;
    readonly incrementSeconds?: number | null;
  } | null;
  readonly visibility?: string | null;
  readonly seed?: string | null;
  readonly opponent?: SeatAsked | null;
  readonly opponents?: readonly SeatAsked[] | null;
  readonly seats?: readonly SeatAsked[] | null;
  readonly computers?: readonly LaterComputer[];
  readonly deck?: unknown;
  /** There if `seats` is how the match was shown while players could still come and go. */
  readonly status?: 'waiting';
  readonly seat?: Seat | 'random' | null;
  /** The creator's seat. */
  readonly host?: Seat;
  /** Some of this is the server's word from before the match. */
  readonly shown?: boolean;
  /** The options were written for the seats the other way round. */
  readonly swapped?: boolean;
}

/** Plain JSON. `version` and `hash` are of the latest event that was seen. */
export interface Kept extends Mark {
  readonly seat?: Seat;
  /** The first that was seen: the deal's, if there was one. */
  readonly seedCommitment: string;
  /** What the player sent, once they had the commitment. */
  readonly entropy?: string;
  /** The hash that a joiner saw before sending entropy. It pins that of all who came earlier. */
  readonly firstHash?: string;
  /** The entropy may honestly be missing from the log: an earlier request may have taken the seat. */
  readonly unconfirmed?: boolean;
  /** Missing for a match from a seek or a tournament, or one that another client entered. */
  readonly terms?: Terms;
  /** The latest, as a compact JWS. */
  readonly receipt?: string;
  readonly keys?: Keys;
  /**
   * Until the seed is out, nobody can tell whether a hash follows from the one before. So a later
   * one does not stand in for an earlier one, and neither does a later receipt.
   */
  readonly otherMarks?: readonly Mark[];
  readonly otherReceipts?: readonly string[];
  /** The end has been seen. */
  readonly over?: boolean;
}

const MOST_MARKS = 128;
const MOST_RECEIPTS = 16;

export function withMark(kept: Kept, { version, hash }: Mark): Kept {
  if (marksIn(kept).some((one) => one.version === version && one.hash === hash)) return kept;
  const [mark, held] = [
    { version, hash },
    { version: kept.version, hash: kept.hash },
  ];
  const [latest, other] = version > kept.version ? [mark, held] : [held, mark];
  return { ...kept, ...latest, otherMarks: added(kept.otherMarks, other, MOST_MARKS) };
}

export function withReceipt(kept: Kept, receipt: string): Kept {
  if (kept.receipt === undefined) return { ...kept, receipt };
  const [held, next] = [claimsOf(kept.receipt), claimsOf(receipt)];
  if (held.version === next.version && held.hash === next.hash) return kept;
  const isLater = (next.version ?? 0) > (held.version ?? 0);
  const [latest, other] = isLater ? [receipt, kept.receipt] : [kept.receipt, receipt];
  const otherReceipts = added(kept.otherReceipts, other, MOST_RECEIPTS);
  return { ...kept, receipt: latest, otherReceipts };
}

/** A rotation adds a key. An id that is known stays with the key that it first had. */
export function mergedKeys(first: Keys | undefined, later: Keys): Keys {
  const fresh = later.keys.filter(({ kid }) => !hasKey(first, kid));
  return { keys: [...(first?.keys ?? []), ...fresh] };
}

export const hasKey = (keys: Keys | undefined, id: string | undefined): boolean =>
  keys?.keys.some(({ kid }) => kid === id) ?? false;

export const marksIn = (kept: Kept): Mark[] => [...(kept.otherMarks ?? []), kept];

interface Claims extends Partial<Mark> {
  readonly kid?: string;
  readonly seedCommitment?: string;
}

/** What a receipt says, unchecked. Judging it is left to the verifier. */
export function claimsOf(receipt: string): Claims {
  const decoded = (part: string): Claims =>
    JSON.parse(atob(part.replaceAll('-', '+').replaceAll('_', '/'))) as Claims;
  try {
    const [header = '', payload = ''] = receipt.split('.');
    return { ...decoded(payload), kid: decoded(header).kid };
  } catch {
    return {};
  }
}

/** A full list drops every second item, and so still spans the whole match. */
function added<T>(list: readonly T[] = [], item: T, most: number): T[] {
  return [...(list.length < most ? list : list.filter((_, index) => index % 2 === 0)), item];
}

/** Where one player's evidence is kept. A `Map` is one. */
export interface KeptStore {
  get(matchId: string): Kept | null | undefined;
  set(matchId: string, kept: Kept): unknown;
}

/** The caller's store, with memory in its place if there is none, or whenever it fails. */
export class EvidenceStore {
  private readonly unsaved = new PerMatch<Kept>();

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
