import type { Abortable, TransportOptions } from '../transport.js';
import {
  ExportChecker,
  type Examination,
  loadVerifier,
  type Rules,
  type Verdict,
} from './check.js';
import { FairEntry } from './fair-entry.js';
import { EvidenceStore, type Kept, type KeptStore } from './kept.js';
import { Keyring, ReceiptCollector } from './receipts.js';
import type { Routes } from './routes.js';
import { EvidenceRecorder } from './evidence-recorder.js';

export interface ProofOptions extends Rules {
  /** The default holds the latest thousand matches, in memory. */
  readonly store?: KeptStore;
  /** Is told of each match of yours that ends. Without it, a broken one is warned of, as is a missing verifier. */
  readonly onVerdict?: (matchId: string, verdict: Verdict) => void;
  /** False leaves the check at a match's end to a caller who wants to await it, or to abort it. */
  readonly checksAtEnd?: boolean;
}

/** What a client holds against the server. */
export interface Proofs {
  kept(matchId: string): Kept | undefined;
  /** Verifies the signed export of a match that is over, and holds it against what was kept. */
  check(matchId: string, options?: Abortable): Promise<Verdict>;
  /** As `check`, with the export and the evidence that led to the verdict. */
  examine(matchId: string, options?: Abortable): Promise<Examination>;
}

interface ProofClients<M> {
  /** The caller's own client. */
  readonly routes: Routes<M>;
  /** One that keeps nothing, and tells nobody of its failures. */
  readonly quiet: (patience: Pick<TransportOptions, 'retryForMs'>) => Routes;
}

/** What nobody is waiting for must not hold up a program's exit. */
const UNAWAITED_MS = 5000;

/** Puts the parts of proof together. With `false`, all that is left is a check on request. */
export class ClientProofs<M> implements Proofs {
  readonly recorder: EvidenceRecorder | undefined;
  readonly fairEntry: FairEntry<M> | undefined;
  private readonly evidenceStore: EvidenceStore;
  private readonly checker: ExportChecker;
  private readonly onVerdict: ProofOptions['onVerdict'];

  constructor(
    private readonly clients: ProofClients<M>,
    options: ProofOptions | false,
    canPlay: boolean,
  ) {
    const { store, onVerdict, games, rulebook, fetchRules, checksAtEnd = true } = options || {};
    const keyring = new Keyring();
    this.onVerdict = onVerdict;
    this.evidenceStore = new EvidenceStore(store);
    this.checker = new ExportChecker(this.evidenceStore, keyring, { games, rulebook, fetchRules });
    if (!options || !canPlay) return;

    const once = (): Routes => clients.quiet({ retryForMs: 0 });
    const receipts = new ReceiptCollector(this.evidenceStore, keyring, once);
    this.recorder = new EvidenceRecorder(this.evidenceStore, {
      lookUp: (matchId) => once().read(matchId, { signal: AbortSignal.timeout(UNAWAITED_MS) }),
      moved: (matchId) => receipts.moved(matchId),
      ended: (matchId) => {
        if (checksAtEnd) void this.checkAtEnd(matchId).then((end) => this.tell(matchId, end));
      },
      seedSwapped: (matchId) => queueMicrotask(() => this.tell(matchId, SEED_SWAPPED)),
    });
    this.fairEntry = new FairEntry(clients.routes, this.recorder);
  }

  kept(matchId: string): Kept | undefined {
    return this.evidenceStore.get(matchId.toLowerCase());
  }

  async check(matchId: string, options?: Abortable): Promise<Verdict> {
    return (await this.examine(matchId, options)).verdict;
  }

  examine(matchId: string, options: Abortable = {}): Promise<Examination> {
    return this.checker.examine(matchId.toLowerCase(), this.clients.routes, options);
  }

  private async checkAtEnd(matchId: string): Promise<Verdict> {
    const routes = this.clients.quiet(this.onVerdict ? {} : { retryForMs: 0 });
    try {
      // Before the clock starts, since on a busy machine this alone could use up its time.
      await loadVerifier().catch((error: unknown) => {
        // Otherwise a page that was put online without that file would check nothing, unnoticed.
        if (!this.onVerdict) console.warn(`Gemfall: match ${matchId} was not checked.`, error);
        throw error;
      });
      const signal = this.onVerdict ? undefined : AbortSignal.timeout(UNAWAITED_MS);
      return (await this.checker.examine(matchId, routes, { signal })).verdict;
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return { status: 'unreadable', reason: `The match could not be checked. ${cause}` };
    }
  }

  private tell(matchId: string, verdict: Verdict): void {
    if (this.onVerdict) this.onVerdict(matchId, verdict);
    else if (verdict.status === 'broken') {
      // Both come from the server, and a terminal would obey any control characters in them.
      const text = `Gemfall: match ${matchId} does not hold. ${verdict.reason}`;
      console.warn(text.replace(/\p{Cc}/gu, ' '));
    }
  }
}

const SEED_SWAPPED: Verdict = {
  status: 'broken',
  kind: 'other-seed',
  version: null,
  reason: 'This match commits to another seed than the one that you were promised.',
};
