import {
  explain,
  explainTournament,
  type SignedOptions,
  verifySigned,
  verifySignedTournament,
} from '#games';
import { isTournamentExport } from '#tournament';
import { isMatchId } from './export-file.js';
import type { Entry } from './export-lines.js';
import { UserError } from './failure.js';
import { refuseKept } from './proof-flags.js';
import { flagHints, type Grade, gradeOf, verdictLine, verdictLines } from './views/verdict.js';
import { tournamentLine, tournamentLines } from './views/verdict-on-tournament.js';

/** A verdict, as it is told among others and as it is told alone. */
export interface Judgement {
  readonly grade: Grade;
  readonly inBrief: string;
  readonly inFull: readonly string[];
}

/** Proves an export of either kind. One that cannot be read throws a `UserError`. */
export async function judge(entry: Entry, options: SignedOptions): Promise<Judgement> {
  const json = entry.read();
  return (isTournamentExport(json) ? judgeTournament : judgeMatch)(entry.name, json, options);
}

async function judgeMatch(name: string, json: unknown, options: SignedOptions): Promise<Judgement> {
  const verdict = await verifySigned(json, options);
  if (verdict.status === 'unreadable') throw unreadable(name, verdict.reason);
  if (verdict.status === 'holds') confirmAskedFor(name, 'match', verdict.matchId);
  return {
    grade: gradeOf(verdict, explain(verdict)),
    inBrief: verdictLine(name, verdict),
    inFull: [...verdictLines(verdict), ...flagHints(verdict)],
  };
}

async function judgeTournament(
  name: string,
  json: unknown,
  options: SignedOptions,
): Promise<Judgement> {
  refuseKept(options);
  const verdict = await verifySignedTournament(json, options);
  if (verdict.status === 'unreadable') throw unreadable(name, verdict.reason);
  if (verdict.status === 'holds') confirmAskedFor(name, 'tournament', verdict.tournament.id);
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
