import { z } from 'zod';
import {
  audit,
  type Forgery,
  outcomeOf,
  pairingsOf,
  type ProvenMatch,
  readTournamentExport,
  type TournamentView,
  viewOf,
} from '#tournament';
import { readKeys } from './proof/receipt.js';
import { checkSigned } from './proof/signed-log.js';
import { examine, rulebookWith, type VerifyOptions } from './verify-match.js';

/** Whether a tournament's export holds. */
export type TournamentVerdict =
  | {
      readonly status: 'holds';
      /** With the standings and pairings as they were worked out again. */
      readonly tournament: TournamentView;
      /** How many matches were proved. */
      readonly matches: number;
      /** How many the log says were never started, which no export can bear out. */
      readonly notStarted: number;
    }
  | ({ readonly status: 'broken' } & Forgery)
  | { readonly status: 'unreadable'; readonly reason: string };

/** Proves each match, and then works the tournament out again. Takes parsed JSON of any kind. */
export function verifyTournament(
  json: unknown,
  { games = [], rulebook = rulebookWith(games) }: Omit<VerifyOptions, 'receipt'> = {},
): TournamentVerdict {
  const file = readTournamentExport(json);
  if (typeof file === 'string') return { status: 'unreadable', reason: file };

  const proven: ProvenMatch[] = [];
  for (const [index, match] of file.matches.entries()) {
    const log = examine(match, { rulebook });
    if (log.status === 'unreadable')
      return { status: 'unreadable', reason: `matches.${index}: ${log.reason}` };
    if (log.status === 'broken') {
      const reason = `matches.${index}, at version ${log.version}: ${log.reason}`;
      return { status: 'broken', kind: 'broken-match', reason };
    }
    const { verdict, terms, events } = log;
    proven.push({ matchId: verdict.matchId, setup: terms.setup, outcome: outcomeOf(events) });
  }

  const tournament = audit(file, proven);
  if ('kind' in tournament) return { status: 'broken', ...tournament };
  const notStarted = pairingsOf(tournament)
    .flatMap(({ matches }) => matches)
    .filter(({ outcome }) => outcome?.type === 'not-started').length;
  return { status: 'holds', tournament: viewOf(tournament), matches: proven.length, notStarted };
}

const matchesSchema = z.object({ matches: z.array(z.unknown()) });

/** The same. With `keys`, each of its matches must also carry a good receipt for its last event. */
export async function verifySignedTournament(
  json: unknown,
  options: Omit<VerifyOptions, 'receipt'> & { readonly keys?: unknown } = {},
): Promise<TournamentVerdict> {
  const keys = options.keys === undefined ? undefined : readKeys(options.keys);
  if (typeof keys === 'string') return { status: 'unreadable', reason: keys };
  const verdict = verifyTournament(json, options);
  if (verdict.status !== 'holds' || !keys) return verdict;
  for (const [index, match] of matchesSchema.parse(json).matches.entries()) {
    const found = await checkSigned(match, keys);
    if (found)
      return {
        status: 'broken',
        kind: 'broken-match',
        reason: `matches.${index}: ${found.reason}`,
      };
  }
  return verdict;
}
