import type { KeptProof, SignedOptions, SignedVerdict, verifySigned } from '#games';
import type { Schemas } from '../shapes.js';
import type { Abortable } from '../transport.js';
import {
  claimsOf,
  type EvidenceStore,
  type Kept,
  type Keys,
  type Mark,
  marksIn,
  mergedKeys,
  withReceipt,
} from './kept.js';
import type { Keyring } from './receipts.js';
import type { Routes } from './routes.js';

export type Verdict = SignedVerdict;
export type Rules = Pick<SignedOptions, 'games' | 'rulebook' | 'fetchRules'>;
type Export = Schemas['MatchExport'];

/** All that someone else needs to reach the same verdict: `verifySigned(file, options)`. */
export interface Evidence {
  readonly file: Export;
  readonly options: KeptProof & { readonly keys?: Keys; readonly evenWithoutRules: true };
}

export interface Examination {
  readonly verdict: Verdict;
  readonly evidence: Evidence;
}

/** It brings every game's rules, which a page should not load before it needs them. */
export async function loadVerifier(): Promise<{ verifySigned: typeof verifySigned }> {
  try {
    return await import('#games');
  } catch (cause) {
    throw new Error(`The verifier did not load (${String(cause)}).`, { cause });
  }
}

/** Holds the export of a match that is over against what was kept while it ran. */
export class ExportChecker {
  constructor(
    private readonly evidenceStore: EvidenceStore,
    private readonly keyring: Keyring,
    private readonly rules: Rules,
  ) {}

  async examine(matchId: string, routes: Routes, options: Abortable): Promise<Examination> {
    const [{ verifySigned }, file] = await Promise.all([
      loadVerifier(),
      routes.export(matchId, { ...options, signed: true }),
    ]);
    const held = this.evidenceStore.get(matchId)?.keys;
    const keys = await this.keyring.covering(file.receipt, held, routes, options);
    const kept = this.evidenceStore.get(matchId);
    const judge = async (given: Evidence['options']): Promise<Examination> => {
      const verdict = await verifySigned(file, { ...this.rules, ...given });
      const read = verdict.status === 'unreadable' ? verdict.rest : verdict;
      const isAnother = read && 'matchId' in read && read.matchId !== matchId;
      return { verdict: isAnother ? OTHER_MATCH : verdict, evidence: { file, options: given } };
    };

    const { verdict, evidence } = await judge({
      keys,
      evenWithoutRules: true,
      ...(kept && evidenceIn(kept, file)),
    });
    const isExcused =
      kept?.unconfirmed && verdict.status === 'broken' && verdict.kind === 'other-entropy';
    const found = isExcused
      ? await judge({ ...evidence.options, entropy: undefined })
      : { verdict, evidence };
    const { receipt } = file;
    if (found.verdict.status === 'holds' && receipt !== undefined) {
      this.evidenceStore.change(matchId, (latest) => ({
        ...withReceipt(latest, receipt),
        keys: mergedKeys(latest.keys, keys),
      }));
    }
    return found;
  }
}

const OTHER_MATCH: Verdict = {
  status: 'broken',
  kind: 'other-match',
  version: null,
  reason: 'The server sent the export of another match than the one that was asked for.',
};

function evidenceIn(kept: Kept, file: Export): KeptProof {
  const { seat, seedCommitment, entropy: text, firstHash, terms } = kept;
  const entropy = seat === undefined || text === undefined ? undefined : { seat, text };
  return { seedCommitment, entropy, firstHash, terms, receipt: strongestReceipt(kept, file) };
}

/** The verifier takes one: any that the log contradicts, a signed one first, or else the furthest. */
function strongestReceipt(kept: Kept, { events }: Export): string {
  // The export has not been checked yet, and may be anything.
  const log: readonly (Partial<Mark> | null)[] = Array.isArray(events) ? events : [];
  const misfits = ({ version = 0, hash }: Partial<Mark>): boolean =>
    hash === undefined || log[version - 1]?.hash !== hash;
  const receipts = [kept.receipt ?? [], kept.otherReceipts ?? []].flat();
  const reaches = (receipt: string): boolean => (claimsOf(receipt).version ?? 0) >= kept.version;
  return (
    receipts.find((receipt) => misfits(claimsOf(receipt))) ??
    marksIn(kept).find(misfits)?.hash ??
    receipts.find(reaches) ??
    kept.hash
  );
}
