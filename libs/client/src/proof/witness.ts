import { LRUCache } from 'lru-cache';
import { type AnyEvent, isOver } from '../shapes.js';
import { isLast } from '../stream.js';
import { type Kept, type Terms, withMark } from './kept.js';
import type { Sighted } from './routes.js';
import { MOST_MATCHES, type Shelf } from './store.js';

/** What was known before a command was sent, and what went with it. */
export type Promised = Pick<
  Kept,
  'seat' | 'seedCommitment' | 'entropy' | 'firstHash' | 'unconfirmed'
>;

/** What follows from the things that are seen. None of it may hold up the caller. */
export interface Consequences {
  /** Reads a match, to learn whether it is the player's. */
  lookUp(matchId: string): Promise<Sighted>;
  moved(matchId: string): void;
  ended(matchId: string): void;
  seedSwapped(matchId: string): void;
}

type Standing = 'ignored' | 'running' | 'accused' | 'ended';

/** Sees all that the server says of a player's matches, and keeps what could be held against it. */
export class Witness {
  private readonly standings = new LRUCache<string, Standing>({ max: MOST_MATCHES });
  private readonly lookUps = new Map<string, Promise<void>>();

  constructor(
    private readonly shelf: Shelf,
    private readonly next: Consequences,
  ) {}

  /** The answer to a command that takes a seat. */
  entered(match: Sighted, promised?: Promised): void {
    if (promised) {
      const kept = this.shelf.get(match.id) ?? { ...firstKept(match), ...promised };
      const isNews = kept.entropy === undefined && kept.seat === promised.seat;
      // A socket can tell of the match before this answer does, and that is no promise.
      const { seedCommitment } = promised.seedCommitment === match.seedCommitment ? kept : promised;
      this.shelf.set(match.id, isNews ? { ...kept, ...promised, seedCommitment } : kept);
    }
    this.answered(match);
  }

  /** The terms on which a seat was taken. The first stand, as a command can be repeated. */
  agreed(matchId: string, terms: Terms): void {
    this.shelf.change(matchId, (kept) => (kept.terms ? kept : { ...kept, terms }));
  }

  kept(matchId: string): Kept | undefined {
    return this.shelf.get(matchId);
  }

  /** The answer to any command. */
  answered(match: Sighted): void {
    if (!this.shelf.get(match.id)) {
      if (typeof match.you !== 'number') return void this.standings.set(match.id, 'ignored');
      this.shelf.set(match.id, firstKept(match));
    }
    this.shelf.change(match.id, (kept) => withMark(kept, match));
    const isSwapped = this.shelf.get(match.id)?.seedCommitment !== match.seedCommitment;
    if (isOver(match)) this.ended(match.id);
    else this.moved(match.id, isSwapped);
  }

  /** A match that was over when it was first read is history, and nothing is kept of it. */
  read(match: Sighted): void {
    if (isOver(match) && !this.shelf.get(match.id)) this.standings.set(match.id, 'ignored');
    else this.answered(match);
  }

  heard(event: Pick<AnyEvent, 'matchId' | 'version' | 'hash' | 'type'>): void {
    const { matchId } = event;
    const note = (): void => {
      if (!this.shelf.get(matchId)) return;
      this.shelf.change(matchId, (kept) => (kept.over ? kept : withMark(kept, event)));
      if (isLast(event)) this.ended(matchId);
      else this.moved(matchId, false);
    };
    // An event does not say whose match it is.
    if (!this.standings.has(matchId) && !this.shelf.get(matchId)) this.lookUp(matchId);
    const pending = this.lookUps.get(matchId);
    if (pending) void pending.then(note);
    else note();
  }

  ended(matchId: string): void {
    const [kept, standing] = [this.shelf.get(matchId), this.standings.get(matchId)];
    // An end that another client of the same store has seen is still news to one that was playing.
    if (!kept || standing === 'ended' || (kept.over && standing === undefined)) return;
    this.standings.set(matchId, 'ended');
    this.shelf.set(matchId, { ...kept, over: true });
    this.next.ended(matchId);
  }

  private moved(matchId: string, isSwapped: boolean): void {
    const standing = this.standings.get(matchId);
    if (standing === 'ended' || this.shelf.get(matchId)?.over) return;
    if (standing !== 'accused') {
      this.standings.set(matchId, isSwapped ? 'accused' : 'running');
      if (isSwapped) this.next.seedSwapped(matchId);
    }
    this.next.moved(matchId);
  }

  private lookUp(matchId: string): void {
    this.standings.set(matchId, 'ignored');
    const done = this.next
      .lookUp(matchId)
      .then((match) => this.read(match))
      .catch(() => undefined)
      .finally(() => this.lookUps.delete(matchId));
    this.lookUps.set(matchId, done);
  }
}

function firstKept({ you, seedCommitment, version, hash }: Sighted): Kept {
  return { seat: you ?? undefined, seedCommitment, version, hash };
}
