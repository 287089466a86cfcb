import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Database, inTransaction, type Transaction, violates } from '#database';
import { type Appended, callGame, type IdempotencyKey, type KeyUse, MatchLog } from '#event-store';
import {
  type Action,
  decide,
  GameFault,
  isRefusal,
  type Match,
  refusal,
  type Refusal,
  Rulebook,
  type Step,
} from '#match';
import { DeliveriesQueued } from '../bus/deliveries-queued.js';
import { busEventsOf } from '../bus/match-events.js';
import { MoveFailed } from '../bus/move-failed.js';
import { KEY_REUSED } from '../callers/sender.js';
import { Deals, type UnusedDeal } from '../deals/deals.js';
import { Metrics } from '../platform/metrics.js';
import { NO_SUCH_MATCH } from './access.js';
import { MatchQuota } from './commands/match-quota.js';

/** Each lost race means that another command got through, so this many in a row do not happen. */
const MOST_TRIES = 10;
const CONTENDED = refusal(
  'unavailable',
  'The match kept changing under this request. Send it again.',
);

/** A command on a match that exists. */
export interface MatchCommand extends Pick<Conditions, 'claim'> {
  readonly matchId: string;
  readonly sender?: { readonly key: IdempotencyKey | undefined };
  /** What it comes to on the match as it now stands. Null if there is nothing left to do. */
  actionOn(match: Match, rulebook: Rulebook): Action | Refusal | null;
}

/** What a step needs besides its place in the log. */
interface Conditions {
  /** The player who enters a match by this step, and must have room for it. */
  readonly entrant?: string;
  /** Used up if the step is stored, and only then. */
  readonly deal?: UnusedDeal;
  /** A write that commits with the step. If it gives false, the step has lost a race. */
  readonly claim?: (transaction: Transaction) => Promise<boolean>;
}

/** A step that has been decided, and the kind of command to count it under. */
interface Decided extends Conditions {
  readonly step: Step;
  readonly command: string;
}

/** The write path that every command shares: load, decide, append, publish. */
@Injectable()
export class MatchWriter {
  constructor(
    private readonly log: MatchLog,
    private readonly rulebook: Rulebook,
    private readonly events: EventBus,
    private readonly metrics: Metrics,
    private readonly quota: MatchQuota,
    private readonly deals: Deals,
    private readonly database: Database,
  ) {}

  /** Stores a match's first step, if the conditions hold. False if it lost a race, as for its id or key. */
  begin(
    step: Step,
    key: IdempotencyKey | undefined,
    conditions: Conditions,
  ): Promise<boolean | Refusal> {
    return this.commit({ step, command: 'create', ...conditions }, key, performance.now());
  }

  /** Stores a first step with whatever else the transaction does. False if its id is in use. */
  async beginIn(transaction: Transaction, step: Step): Promise<boolean> {
    const appended = await this.log.appendIn(transaction, { step });
    if (appended) transaction.afterCommit(() => this.publish(step, appended));
    return appended !== null;
  }

  /** If the command loses a race, it is decided again on the new state. */
  async carryOut(command: MatchCommand): Promise<Match | Refusal> {
    const { matchId, sender: { key } = {} } = command;
    const start = performance.now();
    // A write from a remembered state is safe, since the append checks what it follows. Any other
    // outcome might be due to that state's being stale, so the database has the last word.
    const remembered = this.log.recall(matchId)?.match;
    const hopeful = remembered && (await this.decide(command, remembered).catch(() => null));
    if (hopeful && !isRefusal(hopeful) && (await this.commit(hopeful, key, start)) === true)
      return hopeful.step.match;

    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { match, keyUse } = await this.log.load(matchId, key);
      if (keyUse) return this.repeat(keyUse, key);
      if (!match) return NO_SUCH_MATCH;
      const decided = await this.decide(command, match);
      if (decided === null) return match;
      if (isRefusal(decided)) return decided;
      const stored = await this.commit(decided, key, start);
      if (isRefusal(stored)) return this.repeatOr(matchId, key, stored);
      if (stored) return decided.step.match;
    }
    return CONTENDED;
  }

  /** The refusal, unless the request is a copy of one that has already taken effect. */
  async repeatOr(
    id: string,
    key: IdempotencyKey | undefined,
    refused = CONTENDED,
  ): Promise<Match | Refusal> {
    const { keyUse } = await this.log.load(id, key);
    return keyUse ? this.repeat(keyUse, key) : refused;
  }

  private async decide(command: MatchCommand, match: Match): Promise<Decided | Refusal | null> {
    const action = command.actionOn(match, this.rulebook);
    if (action === null || isRefusal(action)) return action;
    const now = Date.now();
    try {
      const step = await callGame({ game: this.rulebook.playable(match), matchId: match.id }, () =>
        decide(this.rulebook.forCommand(match), match, action, now),
      );
      const entrant = action.type === 'join' ? action.playerId : undefined;
      return isRefusal(step) ? step : { step, command: action.type, entrant, claim: command.claim };
    } catch (error) {
      if (error instanceof GameFault && action.type === 'move')
        this.events.publish(new MoveFailed(match, action.seat, action.move));
      throw error;
    }
  }

  private async commit(
    decided: Decided,
    key: IdempotencyKey | undefined,
    start: number,
  ): Promise<boolean | Refusal> {
    const { step, command } = decided;
    const appended = await this.append(decided, key);
    if (isRefusal(appended)) return appended;
    if (!appended) {
      this.metrics.conflicts.inc();
      return false;
    }
    this.metrics.commandSeconds.observe({ command }, (performance.now() - start) / 1000);
    this.publish(step, appended);
    return true;
  }

  /** Only a step with a condition to check pays for a transaction. */
  private append(
    { step, entrant, deal, claim }: Decided,
    key: IdempotencyKey | undefined,
  ): Promise<Appended | null | Refusal> {
    const write = (into: Transaction): Promise<Appended | null | Refusal> => {
      const append = async (): Promise<Appended | null> =>
        claim && !(await claim(into)) ? null : this.log.appendIn(into, { step, key });
      return deal ? this.deals.spend(into, deal, append) : append();
    };
    if (entrant !== undefined && this.quota.applies)
      return this.quota.admit(entrant, write).catch(lostKey);
    if (deal || claim) return inTransaction(this.database, write).catch(lostKey);
    return this.log.append({ step, key });
  }

  private publish(step: Step, { endpointIds }: Appended): void {
    if (endpointIds.length > 0) this.events.publish(new DeliveriesQueued(endpointIds));
    this.events.publishAll(busEventsOf(step));
  }

  /** A copy of a request changes nothing, and gets the match as it stands. */
  private async repeat(use: KeyUse, key: IdempotencyKey | undefined): Promise<Match | Refusal> {
    if (use.fingerprint !== key?.fingerprint) return KEY_REUSED;
    return (await this.log.find(use.matchId)) ?? NO_SUCH_MATCH;
  }
}

/** A lost race for a key fails its transaction, but is no fault. */
function lostKey(error: unknown): null {
  if (violates(error, 'idempotency_keys_pkey')) return null;
  throw error;
}
