import {
  type CancelReason,
  entropiesOf,
  hostOf,
  isLifeCycleEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  type Seat,
  seatingAfter,
  seatsWhere,
  type Setup,
  teamsOf,
  withRanks,
} from '#match';
import { type BareLog, bareLog } from './proof/bare-log.js';
import type { LoggedTerms } from './proof/compared.js';
import type { ForgeryKind, MatchForgery } from './proof/forgery.js';
import {
  checkReceipt,
  checkSources,
  type KeptOfDeal,
  type KeptProof,
  type Reach,
  unusable,
} from './proof/kept.js';
import { type PublicKey, readKeys } from './proof/receipt.js';
import { chainOf, checkSigned, receiptIn } from './proof/signed-log.js';
import { checkTerms, type TermsFit } from './proof/terms.js';
import {
  gatherRules,
  isHeldToOwn,
  type MissingRulesOptions,
  type RulesAtHand,
  type RulesOptions,
} from './rules-at-hand.js';
import { examine, type Verdict } from './verify-match.js';

export interface SignedOptions extends RulesOptions, MissingRulesOptions, KeptProof {
  /** The server's JWKS. The export must then carry a good receipt for its last event. */
  readonly keys?: unknown;
}

/** What was proved, beyond that the log is a legal match. */
export interface Proved extends Reach {
  /** Of the export. It is `unchecked` if there is one, but no keys were given. */
  readonly signature: 'good' | 'unchecked' | 'absent';
  /** False for a match that was cancelled while it waited. */
  readonly dealt: boolean;
  /** There if the match was cancelled. */
  readonly cancelled?: CancelReason;
  /** True if anybody joined after the match was created. */
  readonly joined: boolean;
  /** The creator's seat. */
  readonly host: Seat;
  /** True if the seed drew that seat. */
  readonly seatDrawn: boolean;
  /** A team number for each seat. */
  readonly teams: readonly number[];
  /** The seats that resigned or ran out of time, earliest first. */
  readonly left: readonly Seat[];
  /** The milliseconds that the server gave back to the time banks. Null if there were no banks. */
  readonly timeGivenBack: number | null;
  /** The seats whose entropy is in the deal. */
  readonly entropyFrom: readonly Seat[];
  /** What the player had kept, all of which fits. */
  readonly kept: KeptOfDeal & {
    /** There if terms were given. */
    readonly terms?: TermsFit;
  };
}

/** What a log says of its match, and what was found of it, whether or not it was played again. */
export type Findings = Omit<Extract<Verdict, { status: 'holds' }>, 'status'> & Proved;

/** Of a log that was not played again. */
export interface NotReplayed {
  /** There if the game has rules to be had, which did not load or threw. It says how. */
  readonly rulesFailed?: string;
}

/** Of a log that was played again. */
export interface Replayed {
  /** There if that was by rules from `fetchRules`. */
  readonly rulesFetched?: true;
}

/** A `Verdict` that also says what was proved, or which forgery was found. */
export type SignedVerdict =
  | (Extract<Verdict, { status: 'holds' }> & Proved & Replayed)
  | (Extract<Verdict, { status: 'broken' }> & { readonly kind: ForgeryKind })
  | (Extract<Verdict, { status: 'unreadable' }> & {
      /** There if all but the rules was checked, and fits. */
      readonly restFits?: true;
      /** What was then found, unless the log names a game that the verifier has rules of. */
      readonly rest?: Findings & NotReplayed;
    });

/** As `verify`, and also checks signatures, and what a player kept. Takes parsed JSON of any kind. */
export async function verifySigned(
  json: unknown,
  options: SignedOptions = {},
): Promise<SignedVerdict> {
  const keys = options.keys === undefined ? undefined : readKeys(options.keys);
  if (typeof keys === 'string') return { status: 'unreadable', reason: keys };
  const reason = unusable(options);
  if (reason !== null) return { status: 'unreadable', reason };

  // The log comes first. Anyone can cut a log short and add an honest receipt from the middle of
  // the match, so only a whole one can be held against the server.
  const rules = await gatherRules([json], options);
  const log = examine(json, rules);
  if (log.status === 'unreadable' && options.evenWithoutRules)
    return withoutRules(json, options, keys, { ...rules, why: log.reason });
  if (log.status !== 'holds') return log;

  const { verdict, match, terms, events } = log;
  const found = await checkAgainst(json, terms, options, keys);
  if ('kind' in found) return broken(found);

  return {
    ...verdict,
    ...found,
    ...courseOf(match.setup, events),
    left: match.left.flat(),
    ...(rules.rulesFetched && { rulesFetched: true }),
  };
}

type Checked = Reach & Pick<Proved, 'kept' | 'signature'>;

/** Takes the set-up as it was once everyone had their seat. */
function courseOf(
  setup: Setup,
  events: readonly LoggedEvent[],
): Omit<Proved, keyof Checked | 'left'> {
  return {
    ...cancellationIn(events),
    dealt: events.some(({ type }) => type === 'MatchStarted'),
    joined: events.some(({ type }) => type === 'PlayerJoined'),
    host: hostOf(setup),
    seatDrawn: setup.seatDrawn ?? false,
    teams: teamsOf(setup),
    timeGivenBack: setup.clock ? timeGivenBackIn(events) : null,
    entropyFrom: seatsWhere(entropiesOf(setup), (entropy) => entropy !== undefined),
  };
}

function timeGivenBackIn(events: readonly LoggedEvent[]): number {
  const facts: LifeCycleEvent[] = events.filter(isLifeCycleEvent);
  return facts.reduce(
    (sum, { type, data }) => sum + (type === 'TimeGivenBack' ? data.milliseconds : 0),
    0,
  );
}

function cancellationIn(events: readonly LoggedEvent[]): Pick<Proved, 'cancelled'> {
  const last = events.at(-1);
  if (!last || !isLifeCycleEvent(last)) return {};
  const fact: LifeCycleEvent = last;
  return fact.type === 'MatchCancelled' ? { cancelled: fact.data.reason } : {};
}

/** Holds the signature, and what the player kept, against a log that is whole. */
async function checkAgainst(
  json: unknown,
  log: LoggedTerms,
  kept: KeptProof,
  keys: readonly PublicKey[] | undefined,
): Promise<Checked | MatchForgery> {
  const unsigned = keys && (await checkSigned(json, keys));
  if (unsigned) return unsigned;
  const chain = chainOf(json);
  const reach = await checkReceipt(kept, chain, keys);
  // A receipt shows only that something differs. What was swapped says more, unless both are signed.
  if ('kind' in reach && reach.kind !== 'rewritten') return reach;
  const ofDeal = checkSources(kept, log, chain);
  if ('kind' in ofDeal) return ofDeal;
  const terms = kept.terms && checkTerms(kept.terms, log);
  if (typeof terms === 'object') return terms;
  if ('kind' in reach) return reach;
  const signature = keys ? 'good' : receiptIn(json) === undefined ? 'absent' : 'unchecked';
  return { ...reach, signature, kept: { ...ofDeal, ...(terms && { terms }) } };
}

/** It never holds, or a server could escape a game's rules by logging another game's name. */
async function withoutRules(
  json: unknown,
  kept: KeptProof,
  keys: readonly PublicKey[] | undefined,
  rules: RulesAtHand & { readonly why: string },
): Promise<SignedVerdict> {
  const { why } = rules;
  const log = bareLog(json);
  if (!log) return { status: 'unreadable', reason: why };
  if ('kind' in log) return broken(log);
  const found = await checkAgainst(json, log, kept, keys);
  if ('kind' in found) return broken(found);
  const fitting = Object.entries({
    'the signature': keys,
    'your entropy': found.kept.entropy ?? undefined,
    'your receipt': kept.receipt,
  }).flatMap(([name, given]) => (given === undefined ? [] : [name]));
  const list = new Intl.ListFormat('en-GB').format(['The chain', 'the commitment', ...fitting]);
  const reason = `${list} fit, but the options, the deal and the moves were not checked against the rules. ${why}`;
  if (isHeldToOwn(rules, log.setup.game)) return { status: 'unreadable', restFits: true, reason };
  const rest = { ...claimsOf(log), ...found, ...failureOf(rules, log.setup, why) };
  return { status: 'unreadable', restFits: true, reason, rest };
}

/** `why` is the reason that playing the log again gave for stopping. */
export function failureOf(
  { rulebook, failure }: RulesAtHand,
  setup: Setup,
  why: string,
): NotReplayed {
  const rulesFailed = rulebook.find(setup) ? why.split('\n')[0] : failure;
  return rulesFailed === undefined ? {} : { rulesFailed };
}

function claimsOf({ matchId, setup, changes, events }: BareLog): Omit<Findings, keyof Checked> {
  const facts: LifeCycleEvent[] = events.filter(isLifeCycleEvent);
  const last = facts.at(-1);
  const result = last?.type === 'MatchEnded' ? withRanks(last.data) : null;
  const left = facts.flatMap(({ type, data }) => {
    if (type === 'PlayerResigned') return data.seat;
    return type === 'TurnTimedOut' ? data.seats : [];
  });
  const course = courseOf(seatingAfter(setup, changes).setup, events);
  return { matchId, game: setup.game, version: events.length, result, left, ...course };
}

const broken = (finding: MatchForgery): SignedVerdict => ({
  status: 'broken',
  version: null,
  ...finding,
});
