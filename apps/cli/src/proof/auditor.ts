import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { AnyMatch, Evidence, Examination, Proofs, Verdict } from '#client';
import { isSameResult } from '#narration';
import { gemfallCommand, quoted } from '../views/command-line.js';

/** Saves all that somebody else needs to reach the same verdict, in a new folder, which it gives. */
async function saveEvidence(
  parent: string,
  { file, options }: Evidence,
  games: readonly string[],
): Promise<string> {
  await mkdir(parent, { recursive: true, mode: 0o700 });
  // Never the same folder twice: a later check must not replace what an earlier one caught.
  const folder = await mkdtemp(resolve(parent, `${new Date().toISOString().slice(0, 10)}-`));
  const { keys, receipt, seedCommitment, entropy, firstHash, terms } = options;
  const flags = Object.entries({
    keys: keys && join(folder, 'keys.json'),
    receipt,
    commitment: seedCommitment,
    entropy: entropy?.text,
    seat: entropy?.seat,
    'first-hash': firstHash,
    terms: terms && Buffer.from(JSON.stringify(terms)).toString('base64url'),
  }).flatMap(([flag, value]) => (value === undefined ? [] : `--${flag}=${quoted(String(value))}`));
  const action = [
    'verify',
    quoted(join(folder, 'export.json')),
    ...flags,
    '--even-without-rules',
  ].join(' ');
  await writeFile(join(folder, 'export.json'), JSON.stringify(file));
  if (keys) await writeFile(join(folder, 'keys.json'), JSON.stringify(keys));
  const command = gemfallCommand(action, { name: 'Player', game: games });
  await writeFile(join(folder, 'command.txt'), `${command.trim()}\n`);
  return folder;
}

/** The client would wait out an outage, but the result is held back meanwhile. */
const PATIENCE_MS = 15_000;

/** What came of checking a match on this machine. */
export interface Audit {
  readonly verdict: Verdict;
  /** Of a match that does not hold: the folder that shows it, unless that could not be written. */
  readonly evidence?: string;
}

/** Checks a player's matches as they end, and saves the evidence against any that does not hold. */
export class Auditor {
  constructor(
    private readonly proofs: Proofs,
    private readonly dataFolder: string,
    private readonly games: readonly string[],
  ) {}

  /** It never throws. A broken match makes the command exit with 1, as `gemfall verify` does. */
  async audit(match: AnyMatch, leaving: AbortSignal): Promise<Audit> {
    const signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), leaving]);
    let found: Examination;
    try {
      found = await this.proofs.examine(match.id, { signal });
    } catch (error) {
      const cause = error instanceof Error && !signal.aborted ? ` ${error.message}` : '';
      const reason = leaving.aborted
        ? 'The check was interrupted.'
        : `The server did not send the match's log.${cause}`;
      return { verdict: { status: 'unreadable', reason } };
    }
    const verdict = heldToResult(found.verdict, match);
    if (verdict.status !== 'broken') return { verdict };
    process.exitCode = 1;
    const saving = saveEvidence(join(this.dataFolder, 'evidence'), found.evidence, this.games);
    return { verdict, evidence: await saving.catch(() => undefined) };
  }
}

/** A log that holds vouches for nothing if the player was told of another game or result. */
function heldToResult(verdict: Verdict, { game, result }: AnyMatch): Verdict {
  const found = verdict.status === 'unreadable' ? verdict.rest : verdict;
  if (!found || !('result' in found)) return verdict;
  if (found.game === game && isSameResult(found.result, result)) return verdict;
  const reason =
    'The log agrees with itself, but its game or its result is not the one that you were told.';
  return { status: 'broken', kind: 'rewritten', version: null, reason };
}
