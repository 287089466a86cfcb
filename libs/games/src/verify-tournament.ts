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
import { bareLog } from './proof/bare-log.js';
import { readKeys } from './proof/receipt.js';
import { checkSigned } from './proof/signed-log.js';
import {
  gatherRules,
  isHeldToOwn,
  onlyOwn,
  type MissingRulesOptions,
  rulebookWith,
  type RulesAtHand,
  type RulesOptions,
} from './rules-at-hand.js';
import { examine } from './verify-match.js';
import { failureOf, type NotReplayed, type Replayed } from './verify-signed.js';

/** A tournament that follows from its matches' logs. */
export interface TournamentFindings {
  /** With the standings and pairings as they were worked out again. */
  readonly tournament: TournamentView;
  /** How many matches were proved. */
  readonly matches: number;
  /** How many the log says were never started, which no export can bear out. */
  readonly notStarted: number;
}

/** Whether a tournament's export holds. */
export type TournamentVerdict =
  | ({ readonly status: 'holds' } & TournamentFindings & Replayed)
  | ({ readonly status: 'broken' } & Forgery)
  | {
      readonly status: 'unreadable';
      readonly reason: string;
      /** There if all fits, but some matches could not be played again. */
      readonly rest?: TournamentFindings & NotReplayed;
    };

/** Proves each match, and then works the tournament out again. Takes parsed JSON of any kind. */
export function verifyTournament(
  json: unknown,
  { games = [], rulebook = rulebookWith(games) }: RulesOptions = {},
): TournamentVerdict {
  return verdictOn(json, onlyOwn(rulebook), false);
}

function verdictOn(
  json: unknown,
  rules: RulesAtHand,
  evenWithoutRules: boolean,
): TournamentVerdict {
  const file = readTournamentExport(json);
  if (typeof file === 'string') return { status: 'unreadable', reason: file };

  const proven: ProvenMatch[] = [];
  let gap: (NotReplayed & { reason: string }) | undefined;
  for (const [index, match] of file.matches.entries()) {
    const log = examine(match, rules);
    if (log.status === 'broken') return brokenMatch(index, log);
    if (log.status === 'holds') {
      const { verdict, terms, events } = log;
      proven.push({ matchId: verdict.matchId, setup: terms.setup, outcome: outcomeOf(events) });
      continue;
    }
    const reason = `matches.${index}: ${log.reason}`;
    const bare = evenWithoutRules ? bareLog(match) : null;
    if (bare && 'kind' in bare) return brokenMatch(index, bare);
    if (!bare || isHeldToOwn(rules, bare.setup.game)) return { status: 'unreadable', reason };
    const { matchId, setup, events } = bare;
    if (setup.seats.length !== 2)
      return brokenMatch(index, { version: 1, reason: "A tournament's match has two seats." });
    proven.push({ matchId, setup, outcome: outcomeOf(events) });
    gap ??= { reason, ...failureOf(rules, setup, log.reason) };
  }

  const tournament = audit(file, proven);
  if ('kind' in tournament) return { status: 'broken', ...tournament };
  const notStarted = pairingsOf(tournament)
    .flatMap(({ matches }) => matches)
    .filter(({ outcome }) => outcome?.type === 'not-started').length;
  const found = { tournament: viewOf(tournament), matches: proven.length, notStarted };
  if (!gap) return { status: 'holds', ...found, ...(rules.rulesFetched && { rulesFetched: true }) };
  const { reason, ...notReplayed } = gap;
  return { status: 'unreadable', reason, rest: { ...found, ...notReplayed } };
}

function brokenMatch(
  index: number,
  { version, reason }: { version: number | null; reason: string },
): TournamentVerdict {
  const placed = `matches.${index}, at version ${version}: ${reason}`;
  return { status: 'broken', kind: 'broken-match', reason: placed };
}

const matchesSchema = z.object({ matches: z.array(z.unknown()) });

/** The same. With `keys`, each of its matches must also carry a good receipt for its last event. */
export async function verifySignedTournament(
  json: unknown,
  options: RulesOptions & MissingRulesOptions & { readonly keys?: unknown } = {},
): Promise<TournamentVerdict> {
  const keys = options.keys === undefined ? undefined : readKeys(options.keys);
  if (typeof keys === 'string') return { status: 'unreadable', reason: keys };
  const matches = matchesSchema.safeParse(json).data?.matches ?? [];
  const rules = await gatherRules(matches, options);
  const verdict = verdictOn(json, rules, options.evenWithoutRules ?? false);
  if (!keys || !(verdict.status === 'holds' || 'rest' in verdict)) return verdict;
  for (const [index, match] of matches.entries()) {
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
