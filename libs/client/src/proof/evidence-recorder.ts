import { type AnyEvent, isOver } from '../shapes.js';
import { isLast } from '../stream.js';
import { type EvidenceStore, type Kept, type Terms, withMark } from './kept.js';
import { PerMatch } from './per-match.js';
import type { MatchHead } from './routes.js';

/** What was known before a command was sent, and what went with it. */
export type Promised = Pick<
  Kept,
  'seat' | 'seedCommitment' | 'entropy' | 'firstHash' | 'unconfirmed'
>;

/** What follows from the things that are seen. None of it may hold up the caller. */
export interface RecorderHooks {
  /** Reads a match, to learn whether it is the player's. */
  lookUp(matchId: string): Promise<MatchHead>;
  moved(matchId: string): void;
  ended(matchId: string): void;
  seedSwapped(matchId: string): void;
}

type Tracking = 'ignored' | 'running' | 'accused' | 'ended';

/** Sees all that the server says of a player's matches, and keeps what could be held against it. */
export class EvidenceRecorder {
  private readonly tracked = new PerMatch<Tracking>();
  private readonly lookUps = new Map<string, Promise<void>>();

  constructor(
    private readonly evidenceStore: EvidenceStore,
    private readonly hooks: RecorderHooks,
  ) {}

  /** The answer to a command that takes a seat. */
  entered(match: MatchHead, promised?: Promised): void {
    if (promised) {
      const kept = this.evidenceStore.get(match.id) ?? { ...firstKept(match), ...promised };
      const isNews = kept.entropy === undefined;
      // A socket can tell of the match before this answer does, and that is no promise.
      const { seedCommitment } = promised.seedCommitment === match.seedCommitment ? kept : promised;
      this.evidenceStore.set(match.id, isNews ? { ...kept, ...promised, seedCommitment } : kept);
    }
    this.answered(match);
  }

  /** The terms on which a seat was taken. The first stand, as a command can be repeated. */
  agreed(matchId: string, terms: Terms): void {
    this.evidenceStore.change(matchId, (kept) => (kept.terms ? kept : { ...kept, terms }));
  }

  /** Adds what the player has asked for since. Without terms, there is nothing to add it to. */
  amended(matchId: string, amend: (terms: Terms) => Terms): void {
    this.evidenceStore.change(matchId, (kept) =>
      kept.terms ? { ...kept, terms: amend(kept.terms) } : kept,
    );
  }

  /**
   * The player has taken an open seat, having seen this hash. If they had joined at another point,
   * they have given that seat back, and what they brought to it makes way for what they bring now.
   */
  cameBack(matchId: string, seen: string): void {
    this.evidenceStore.change(matchId, (kept) =>
      kept.firstHash === undefined || kept.firstHash === seen
        ? kept
        : { ...kept, entropy: undefined, terms: undefined },
    );
  }

  kept(matchId: string): Kept | undefined {
    return this.evidenceStore.get(matchId);
  }

  /** The answer to any command. */
  answered(match: MatchHead): void {
    if (!this.evidenceStore.get(match.id)) {
      if (typeof match.you !== 'number') return void this.tracked.set(match.id, 'ignored');
      this.evidenceStore.set(match.id, firstKept(match));
    }
    this.evidenceStore.change(match.id, (kept) => withMark(kept, match));
    const isSwapped = this.evidenceStore.get(match.id)?.seedCommitment !== match.seedCommitment;
    if (isOver(match)) this.ended(match.id);
    else this.moved(match.id, isSwapped);
  }

  /** A match that was over when it was first read is history, and nothing is kept of it. */
  read(match: MatchHead): void {
    if (isOver(match) && !this.evidenceStore.get(match.id)) this.tracked.set(match.id, 'ignored');
    else this.answered(match);
  }

  heard(event: Pick<AnyEvent, 'matchId' | 'version' | 'hash' | 'type'>): void {
    const { matchId } = event;
    const note = (): void => {
      if (!this.evidenceStore.get(matchId)) return;
      this.evidenceStore.change(matchId, (kept) => (kept.over ? kept : withMark(kept, event)));
      if (isLast(event)) this.ended(matchId);
      else this.moved(matchId, false);
    };
    // An event does not say whose match it is.
    if (!this.tracked.has(matchId) && !this.evidenceStore.get(matchId)) this.lookUp(matchId);
    const pending = this.lookUps.get(matchId);
    if (pending) void pending.then(note);
    else note();
  }

  ended(matchId: string): void {
    const [kept, tracking] = [this.evidenceStore.get(matchId), this.tracked.get(matchId)];
    // An end that another client of the same store has seen is still news to one that was playing.
    if (!kept || tracking === 'ended' || (kept.over && tracking === undefined)) return;
    this.tracked.set(matchId, 'ended');
    this.evidenceStore.set(matchId, { ...kept, over: true });
    this.hooks.ended(matchId);
  }

  private moved(matchId: string, isSwapped: boolean): void {
    const tracking = this.tracked.get(matchId);
    if (tracking === 'ended' || this.evidenceStore.get(matchId)?.over) return;
    if (tracking !== 'accused') {
      this.tracked.set(matchId, isSwapped ? 'accused' : 'running');
      if (isSwapped) this.hooks.seedSwapped(matchId);
    }
    this.hooks.moved(matchId);
  }

  private lookUp(matchId: string): void {
    this.tracked.set(matchId, 'ignored');
    const done = this.hooks
      .lookUp(matchId)
      .then((match) => this.read(match))
      .catch(() => undefined)
      .finally(() => this.lookUps.delete(matchId));
    this.lookUps.set(matchId, done);
  }
}

function firstKept({ you, seedCommitment, version, hash }: MatchHead): Kept {
  return { seat: you ?? undefined, seedCommitment, version, hash };
}
