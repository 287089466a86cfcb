import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  explain,
  explainTournament,
  type SignedOptions,
  verifySigned,
  verifySignedTournament,
} from '#games';
import { isTournamentExport } from '#tournament';
import { connected, type ServerFlags } from './connection/connect.js';
import { type Entry, exportsIn, isMatchId } from './export-file.js';
import { report, UserError } from './failure.js';
import { explainMissing, isNotFound } from './connection/refusals.js';
import { rulebookFor } from './own-games.js';
import { keptIn, type ProofFlags, readKeysFile, refuseKept } from './proof-flags.js';
import { systemReason } from './text-file.js';
import {
  findingsIn,
  flagHints,
  type Grade,
  gradeOf,
  isReached,
  tallyLine,
  tournamentLine,
  tournamentLines,
  verdictLine,
  verdictLines,
} from './views/verdict.js';

/** A verdict, as it is told among others and as it is told alone. */
interface Judgement {
  readonly grade: Grade;
  readonly inBrief: string;
  readonly inFull: readonly string[];
}

/** Proves an export of either kind. One that cannot be read throws a `UserError`. */
async function judge(entry: Entry, options: SignedOptions): Promise<Judgement> {
  const json = entry.read();
  return (isTournamentExport(json) ? judgeTournament : judgeMatch)(entry.name, json, options);
}

async function judgeMatch(name: string, json: unknown, options: SignedOptions): Promise<Judgement> {
  const verdict = await verifySigned(json, options);
  if (!isReached(verdict)) throw unreadable(name, verdict.reason);
  const found = verdict.status === 'broken' ? undefined : findingsIn(verdict);
  if (found) confirmAskedFor(name, 'match', found.matchId);
  const game = found && options.rulebook?.named(found.game);
  return {
    grade: gradeOf(verdict, explain(verdict)),
    inBrief: verdictLine(name, verdict, game?.seatNames),
    inFull: [...verdictLines(verdict, game?.seatNames), ...flagHints(verdict)],
  };
}

async function judgeTournament(
  name: string,
  json: unknown,
  options: SignedOptions,
): Promise<Judgement> {
  refuseKept(options);
  const verdict = await verifySignedTournament(json, options);
  if (!isReached(verdict)) throw unreadable(name, verdict.reason);
  if (verdict.status !== 'broken')
    confirmAskedFor(name, 'tournament', findingsIn(verdict).tournament.id);
  const signed = options.keys !== undefined;
  return {
    grade: gradeOf(verdict, explainTournament(verdict, signed)),
    inBrief: tournamentLine(name, verdict, signed),
    inFull: tournamentLines(verdict, signed),
  };
}

function unreadable(name: string, reason: string): UserError {
  return new UserError(`${name}: ${reason}`.split('\n'));
}

function confirmAskedFor(name: string, kind: string, id: string): void {
  if (isMatchId(name) && id !== name.toLowerCase())
    throw new UserError(`The server sent ${kind} ${id} in place of ${name}.`, 1);
}

type Flags = ServerFlags & ProofFlags & Pick<SignedOptions, 'evenWithoutRules'>;

/** One export gets its verdict in full. Several get a line each, and none stops the others. */
export async function verify(sources: readonly string[], flags: Flags): Promise<void> {
  const kept = keptIn(flags);
  const keys = flags.keys === undefined ? undefined : await readKeysFile(flags.keys);
  const rulebook = await rulebookFor(flags);
  const options = { ...kept, keys, rulebook, evenWithoutRules: flags.evenWithoutRules };
  const tally = { holds: 0, selfConsistent: 0, notReplayed: 0, broken: 0, unreadable: 0 };
  const skip = (error: unknown): void => {
    tally.unreadable++;
    report(error);
  };
  let several = sources.length > 1 || sources.some(isFolder);
  for await (const entry of entriesOf(sources, flags, skip)) {
    several ||= !entry.alone;
    if (several) refuseKept(kept);
    try {
      const { grade, inBrief, inFull } = await judge(entry, options);
      tally[grade]++;
      console.log(several ? inBrief : inFull.join('\n'));
    } catch (error) {
      skip(error);
    }
  }
  if (several) console.log(tallyLine(tally));
  if (tally.broken > 0) process.exitCode = 1;
}

async function* entriesOf(
  sources: readonly string[],
  flags: Flags,
  skip: (error: unknown) => void,
): AsyncGenerator<Entry> {
  for (const source of sources) {
    try {
      if (isFolder(source)) yield* entriesOf(await filesIn(source, flags), flags, skip);
      else if (isMatchId(source)) yield await fromServer(source, flags);
      else yield* exportsIn(source);
    } catch (error) {
      skip(error);
    }
  }
}

/** An id is a match's, or else a tournament's. */
async function fromServer(id: string, flags: Flags): Promise<Entry> {
  const query = flags.keys === undefined ? {} : { signed: true };
  const json = await connected(flags, { register: false }, ({ client }) =>
    client
      .export(id, query)
      .catch((error: unknown) => {
        if (!isNotFound(error)) throw error;
        return client.tournaments.export(id, query);
      })
      .catch(explainMissing(client, id, flags)),
  );
  return { name: id, alone: true, read: () => json };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file says what is wrong.
    return false;
  }
}

/** The keys are left out, and so are hidden files: macOS puts a `._` one beside each that it copies. */
async function filesIn(folder: string, { keys }: Flags): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new UserError(`Cannot read ${folder}: ${systemReason(error)}.`);
  });
  const files = names
    .filter((name) => /\.(json|ndjson|jsonl)$/i.test(name) && !/(^|[\\/])\./.test(name))
    .map((name) => join(folder, name))
    .filter((path) => !isFolder(path) && (keys === undefined || resolve(path) !== resolve(keys)));
  if (files.length === 0) throw new UserError(`${folder} holds no .json, .ndjson or .jsonl file.`);
  return files.sort();
}
