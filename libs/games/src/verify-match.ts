import {
  type DepartureKind,
  GameFault,
  LATEST_FORMAT,
  type LoggedEvent,
  type MatchExport,
  type Match,
  readExport,
  type Result,
  retrace,
  type Rulebook,
  setupSchema,
  UnknownRulesError,
} from '#match';
import type { LoggedTerms } from './proof/compared.js';
import { seatingEventsIn } from './proof/gathering.js';
import { NO_SUCH_HASH } from './proof/kept.js';
import { readReceipt } from './proof/receipt.js';
import { claimedSetup, isBuiltIn, rulebookWith, type RulesOptions } from './rules-at-hand.js';

/** Whether an export holds. */
export type Verdict =
  | {
      readonly status: 'holds';
      readonly matchId: string;
      readonly game: string;
      /** Of the last event. */
      readonly version: number;
      /** Null for a match that was cancelled. */
      readonly result: Result | null;
      /** The version up to which the receipt vouches for the log. Null without a receipt. */
      readonly receiptVersion: number | null;
    }
  | {
      readonly status: 'broken';
      /** The first that is wrong. Null if the log is a legal match, but not the receipt's. */
      readonly version: number | null;
      readonly reason: string;
    }
  | { readonly status: 'unreadable'; readonly reason: string };

export interface VerifyOptions extends RulesOptions {
  /** Any `hash` that was received during the match. */
  readonly receipt?: string;
}

/** Takes parsed JSON of any kind. */
export function verify(json: unknown, { receipt, ...rules }: VerifyOptions = {}): Verdict {
  const log = examine(json, rules);
  if (log.status === 'unreadable') return log;
  if (log.status === 'broken')
    return { status: 'broken', version: log.version, reason: log.reason };
  const { events, verdict } = log;
  if (receipt === undefined) return verdict;
  if ('jws' in (readReceipt(receipt) ?? {}))
    return { status: 'unreadable', reason: 'That receipt is signed. Give it to verifySigned.' };
  const kept = receipt.trim().toLowerCase();
  const receipted = events.find(({ hash }) => hash === kept);
  if (!receipted) return { status: 'broken', version: null, reason: NO_SUCH_HASH };
  return { ...verdict, receiptVersion: receipted.version };
}

/** The verdict on a log by itself, with what further checks need. */
type Examined =
  | {
      readonly status: 'holds';
      readonly verdict: Extract<Verdict, { status: 'holds' }>;
      /** As it ended. */
      readonly match: Match;
      readonly terms: LoggedTerms;
      readonly events: readonly LoggedEvent[];
    }
  | (Extract<Verdict, { status: 'broken' }> & { readonly kind: DepartureKind })
  | Extract<Verdict, { status: 'unreadable' }>;

export function examine(
  json: unknown,
  { games = [], rulebook = rulebookWith(games) }: RulesOptions,
): Examined {
  const file = readExport(json);
  if (typeof file === 'string') return { status: 'unreadable', reason: file };
  const hint = hintAboutRules(file, rulebook);
  try {
    const verdict = verdictOn(retrace(rulebook, file), rulebook);
    return verdict.status === 'broken' && hint.ifMisfit
      ? { ...verdict, reason: `${verdict.reason} ${hint.ifMisfit}` }
      : verdict;
  } catch (error) {
    if (error instanceof UnknownRulesError)
      return { status: 'unreadable', reason: hint.ifUnknown ?? error.message };
    if (!(error instanceof GameFault)) throw error;
    const reason = `${error.message} ${String(error.cause)}\n${hint.ifMisfit ?? ''}`.trim();
    return { status: 'unreadable', reason };
  }
}

function verdictOn({ steps, fault }: ReturnType<typeof retrace>, rulebook: Rulebook): Examined {
  const last = steps.at(-1);
  if (fault || !last)
    return { status: 'broken', version: 1, kind: 'log', reason: 'The log is empty.', ...fault };

  const { match } = last;
  const { id, setup, version, progress } = match;
  const result = progress.status === 'finished' ? progress.result : null;
  const events = steps.flatMap((step) => step.events);
  const created = setupSchema.parse(events[0]?.data);
  return {
    status: 'holds',
    verdict: {
      status: 'holds',
      matchId: id,
      game: setup.game,
      version,
      result,
      receiptVersion: null,
    },
    match,
    terms: {
      setup: created,
      changes: seatingEventsIn(events),
      game: rulebook.of(setup),
      loadouts: setup.loadouts,
    },
    events,
  };
}

/** What a verdict adds for someone's own game, whose rules, unlike ours, may be absent or changed. */
interface Hint {
  readonly ifUnknown?: string;
  readonly ifMisfit?: string;
}

function hintAboutRules(file: MatchExport<unknown>, rulebook: Rulebook): Hint {
  const setup = claimedSetup(file);
  if (!setup || setup.formatVersion > LATEST_FORMAT) return {};
  if (isBuiltIn(setup.game)) return {};
  const rules = `The rules of ${setup.game.slice(0, 64)} version ${setup.rulesVersion}`;
  return rulebook.find(setup)
    ? { ifMisfit: `${rules} may have been edited without a new rulesVersion.` }
    : {
        ifUnknown: `${rules} are not loaded. Give their file with --game, or in code as games. A game that is built into a later release needs that release.`,
      };
}
