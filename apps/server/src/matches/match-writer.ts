import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Database, inTransaction, type Transaction } from '#database';
import { type Append, callGame, MatchLog } from '#event-store';
import {
  Conflict,
  type EventStore,
  handleCommand,
  handleCreation,
  type IdempotencyKey,
  type Stored,
} from '#kernel';
import {
  type Action,
  decide,
  GameFault,
  isRefusal,
  type Match,
  type Refusal,
  Rulebook,
  type Step,
} from '#match';
import { busEventsOf, DeliveriesQueued, MoveFailed } from '../platform/bus-events.js';
import { Metrics } from '../platform/metrics.js';
import { NO_SUCH_MATCH } from './access.js';
import { Uptime } from './clocks/uptime.js';
import { MatchQuota } from './match-quota.js';

/** A command on a match that exists. */
export interface MatchCommand extends Pick<NewStep, 'alongside'> {
  readonly matchId: string;
  readonly sender?: { readonly key: IdempotencyKey | undefined };
  /** What it comes to on the match as it now stands. Null if there is nothing left to do. */
  actionOn(match: Match, rulebook: Rulebook): Action | Refusal | null;
}

/** A step that has been decided, and what else has to hold for it to be stored. */
export interface NewStep {
  readonly step: Step;
  /** The player who enters a match by this step, and must have room for it. */
  readonly entrant?: string;
  /** A write that commits with the step. It may refuse, as long as it has written nothing. */
  readonly alongside?: (transaction: Transaction) => Promise<Refusal | null>;
}

/** With what the metrics count it under. */
interface TimedStep extends NewStep {
  readonly command: string;
  readonly startedAt: number;
}

/** One command's way through the loop, which may decide it more than once. */
interface Run {
  readonly startedAt: number;
  failure?: MoveFailed;
}

/** Puts matches on the kernel's command loop: it is their decider, and their event store. */
@Injectable()
export class MatchWriter {
  private readonly store: EventStore<Match, TimedStep>;

  constructor(
    private readonly log: MatchLog,
    private readonly rulebook: Rulebook,
    private readonly events: EventBus,
    private readonly metrics: Metrics,
    private readonly quota: MatchQuota,
    private readonly database: Database,
    private readonly uptime: Uptime,
  ) {
    this.store = {
      session: database,
      recall: (id) => log.recall(id)?.match,
      load: async (id) => (await log.find(id)) ?? NO_SUCH_MATCH,
      append: (change, key) => this.append(change, key),
      publish: (committed) => void events.publishAll([...committed]),
    };
  }

  async handle(command: MatchCommand): Promise<Match | Refusal> {
    const run: Run = { startedAt: performance.now() };
    try {
      return await handleCommand(this.store, {
        id: command.matchId,
        key: command.sender?.key,
        decide: (match) => this.decide(command, match, run),
      });
    } catch (error) {
      // Any sooner, and the loop's next try could find the match called off, and not name the fault.
      if (error instanceof GameFault && run.failure) this.events.publish(run.failure);
      throw error;
    }
  }

  /** `firstStep` is not asked for a copy of a request that has already made its match. */
  create(
    key: IdempotencyKey | undefined,
    firstStep: () => Promise<NewStep | Refusal>,
  ): Promise<Match | Refusal> {
    const startedAt = performance.now();
    return handleCreation(this.store, {
      key,
      async decide() {
        const first = await firstStep();
        return isRefusal(first) ? first : { ...first, command: 'create', startedAt };
      },
    });
  }

  /** Creates a match with whatever else the transaction does. It is refused if its id is in use. */
  createIn(transaction: Transaction, step: Step): Promise<Match | Refusal> {
    const store: EventStore<Match, Step> = {
      ...this.store,
      append: () => this.toLog({ step }, transaction),
      publish: (committed) => transaction.afterCommit(() => this.store.publish?.(committed)),
    };
    return handleCreation(store, { decide: () => Promise.resolve(step) });
  }

  private async decide(
    command: MatchCommand,
    match: Match,
    run: Run,
  ): Promise<TimedStep | Refusal | null> {
    const action = command.actionOn(match, this.rulebook);
    if (isRefusal(action)) return action;
    const { startedAt } = run;
    const refund = match.banks && (await this.timeGivenBack(match));
    const isSpared = refund && action?.type === 'run-out';
    if (action === null || isSpared)
      return refund && { step: refund, command: 'give-time-back', startedAt };
    const now = Date.now();
    try {
      const decided = await callGame(
        { game: this.rulebook.playable(match), matchId: match.id },
        () => decide(this.rulebook.forCommand(match), refund?.match ?? match, action, now),
      );
      if (isRefusal(decided)) return decided;
      const step = refund
        ? { ...refund, events: [...refund.events, ...decided.events], match: decided.match }
        : decided;
      const entrant = action.type === 'join' ? action.playerId : undefined;
      return { step, entrant, alongside: command.alongside, command: action.type, startedAt };
    } catch (error) {
      if (action.type === 'move') run.failure = new MoveFailed(match, action.seat, action.move);
      throw error;
    }
  }

  /** The step that has to come first if an outage has taken from the match's banks. */
  private async timeGivenBack(match: Match): Promise<Step | null> {
    const milliseconds = await this.uptime.owedTo(match);
    if (milliseconds === 0) return null;
    const action: Action = { type: 'give-time-back', milliseconds };
    const step = decide(this.rulebook.forCommand(match), match, action, Date.now());
    return isRefusal(step) ? null : step;
  }

  /** Only a step with a condition to check pays for a transaction. */
  private async append(
    change: TimedStep,
    key: IdempotencyKey | undefined,
  ): Promise<Stored<Match> | Refusal> {
    const { step, entrant, alongside, command, startedAt } = change;
    const write = async (transaction: Transaction): Promise<Stored<Match> | Refusal> =>
      (await alongside?.(transaction)) ?? this.toLog({ step, key }, transaction);
    try {
      let stored: Stored<Match> | Refusal;
      if (entrant !== undefined && this.quota.applies)
        stored = await this.quota.admit(entrant, write);
      else if (alongside) stored = await inTransaction(this.database, write);
      else stored = await this.toLog({ step, key });
      if (!isRefusal(stored))
        this.metrics.commandSeconds.observe({ command }, (performance.now() - startedAt) / 1000);
      return stored;
    } catch (error) {
      if (error instanceof Conflict) this.metrics.conflicts.inc();
      throw error;
    }
  }

  private async toLog(append: Append, transaction?: Transaction): Promise<Stored<Match>> {
    const { endpointIds } = await this.log.append(append, transaction);
    const deliveries = endpointIds ? [new DeliveriesQueued(endpointIds)] : [];
    return { state: append.step.match, events: [...deliveries, ...busEventsOf(append.step)] };
  }
}
