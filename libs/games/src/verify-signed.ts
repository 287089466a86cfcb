import {
  type CancelReason,
  entropiesOf,
  hostOf,
  isLifeCycleEvent,
  type LifeCycleEvent,
  type LoggedEvent,
  type Seat,
  seatsWhere,
  teamsOf,
} from '#match';
import { bareLog } from './proof/bare-log.js';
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
import { examine, type Verdict, type VerifyOptions } from './verify-match.js';

export interface SignedOptions extends Omit<VerifyOptions, 'receipt'>, KeptProof {
  /** The server's JWKS. The export must then carry a good receipt for its last event. */
  readonly keys?: unknown;
  /** Checks all the rest of a game whose rules are missing. That is `broken` or `unreadable`. */
  readonly evenWithoutRules?: boolean;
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

/** A `Verdict` that also says what was proved, or which forgery was found. */
export type SignedVerdict =
  | (Extract<Verdict, { status: 'holds' }> & Proved)
  | (Extract<Verdict, { status: 'broken' }> & { readonly kind: ForgeryKind })
  | (Extract<Verdict, { status: 'unreadable' }> & {
      /** There if all but the rules was checked, and fits. */
      readonly restFits?: true;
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
  const log = examine(json, options);
  if (log.status === 'unreadable' && options.evenWithoutRules)
    return withoutRules(json, options, keys, log.reason);
  if (log.status !== 'holds') return log;

  const { verdict, match, terms, events } = log;
  const found = await checkAgainst(json, terms, options, keys);
  if ('kind' in found) return broken(found);

  const { setup } = match;
  return {
    ...verdict,
    ...found,
    ...cancellationIn(events),
    signature: keys ? 'good' : receiptIn(json) === undefined ? 'absent' : 'unchecked',
    dealt: events.some(({ type }) => type === 'MatchStarted'),
    joined: events.some(({ type }) => type === 'PlayerJoined'),
    host: hostOf(setup),
    seatDrawn: setup.seatDrawn ?? false,
    teams: teamsOf(setup),
    left: match.left.flat(),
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
): Promise<(Reach & Pick<Proved, 'kept'>) | MatchForgery> {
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
  return 'kind' in reach ? reach : { ...reach, kept: { ...ofDeal, ...(terms && { terms }) } };
}

/** It never holds, or a server could escape a game's rules by logging another game's name. */
async function withoutRules(
  json: unknown,
  kept: KeptProof,
  keys: readonly PublicKey[] | undefined,
  why: string,
): Promise<SignedVerdict> {
  const log = bareLog(json);
  if (!log) return { status: 'unreadable', reason: why };
  const found = 'kind' in log ? log : await checkAgainst(json, log, kept, keys);
  if ('kind' in found) return broken(found);
  const fitting = Object.entries({
    'the signature': keys,
    'your entropy': found.kept.entropy ?? undefined,
    'your receipt': kept.receipt,
  }).flatMap(([name, given]) => (given === undefined ? [] : [name]));
  const list = new Intl.ListFormat('en-GB').format(['The chain', 'the commitment', ...fitting]);
  const reason = `${list} fit, but the options, the deal and the moves were not checked against the rules. ${why}`;
  return { status: 'unreadable', restFits: true, reason };
}

const broken = (finding: MatchForgery): SignedVerdict => ({
  status: 'broken',
  version: null,
  ...finding,
});
