import { Inject, Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Database, inTransaction, type Transaction } from '#database';
import {
  type Folded,
  projectTournament,
  queueTournamentDeliveries,
  TournamentLog,
} from '#event-store';
import {
  type EventStore,
  handleCommand,
  handleCreation,
  type IdempotencyKey,
  type Stored,
  useKey,
} from '#kernel';
import { isRefusal, type Refusal } from '#match';
import {
  decide,
  evolve,
  owedMatches,
  type Tournament,
  type TournamentCommand,
  type TournamentEvent,
} from '#tournament';
import type { Caller } from '../http/caller.js';
import type { Sender } from '../http/sender.js';
import { DeliveriesQueued, TournamentChanged } from '../platform/bus-events.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { PlayerLocks } from '../players/player-locks.js';
import { type Limit, NO_SUCH_TOURNAMENT, ORGANISED, readable, refusalOver } from './access.js';
import { MatchStarter } from './saga/match-starter.js';

/** Events that have been decided, and the tournament that they follow, which is null for a new one. */
interface NewEvents {
  readonly id: string;
  readonly before: Folded | null;
  readonly events: readonly TournamentEvent[];
}

/** A limit on the tournaments of the player who has sent a command. */
interface Quota {
  readonly playerId: string;
  readonly limit: Limit;
}

/**
 * Puts tournaments on the kernel's command loop. Hundreds of entrants may write to one at once, and
 * would lose race after race. So a command locks its tournament, and runs in one transaction.
 */
@Injectable()
export class TournamentWriter {
  constructor(
    private readonly database: Database,
    private readonly log: TournamentLog,
    private readonly starter: MatchStarter,
    private readonly locks: PlayerLocks,
    private readonly events: EventBus,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Stores a new tournament's first events. A refusal stands unless the request is a copy. */
  create(
    id: string,
    { caller, key }: Sender,
    events: readonly TournamentEvent[] | Refusal,
  ): Promise<Folded | Refusal> {
    const change = isRefusal(events) ? events : { id, before: null, events };
    return this.withStore(this.quotaOf(caller, ORGANISED), (store) =>
      handleCreation(store, { key, decide: () => Promise.resolve(change) }),
    );
  }

  /** A caller's command, which `commandOn` gives for the tournament as it stands under the lock. */
  handle(
    id: string,
    { caller, key }: Sender,
    commandOn: (tournament: Tournament) => TournamentCommand | Refusal,
    limit?: Limit,
  ): Promise<Folded | Refusal> {
    const decideOn = (found: Folded): NewEvents | Refusal | null => {
      const before = readable(found, caller);
      if (isRefusal(before)) return before;
      const command = commandOn(before.state);
      const events = isRefusal(command) ? command : decide(before.state, command);
      if (isRefusal(events)) return events;
      return events.length > 0 ? { id, before, events } : null;
    };
    return this.withStore(this.quotaOf(caller, limit), (store) =>
      handleCommand(store, { id, key, decide: (found) => Promise.resolve(decideOn(found)) }),
    );
  }

  /** The server's own commands, in one commit. One that is refused has come too late, and is dropped. */
  handleOwn(
    id: string,
    commandsOn: (
      tournament: Tournament,
      transaction: Transaction,
    ) => Promise<TournamentCommand[]> | TournamentCommand[],
  ): Promise<Folded | Refusal> {
    return this.withStore(null, (store, transaction) =>
      handleCommand(store, {
        id,
        async decide(before) {
          const events: TournamentEvent[] = [];
          let { state } = before;
          for (const command of await commandsOn(state, transaction)) {
            const decided = decide(state, command);
            if (isRefusal(decided)) continue;
            events.push(...decided);
            state = decided.reduce(evolve, state);
          }
          return events.length > 0 ? { id, before, events } : null;
        },
      }),
    );
  }

  private quotaOf(caller: Caller, limit: Limit | undefined): Quota | null {
    const applies = limit && caller.type === 'player' && this.settings.GEMFALL_RATE_LIMIT > 0;
    return applies ? { playerId: caller.id, limit } : null;
  }

  /** Runs one command on an event store that lasts for one transaction. */
  private withStore<T>(
    quota: Quota | null,
    work: (store: EventStore<Folded, NewEvents>, transaction: Transaction) => Promise<T>,
  ): Promise<T> {
    const run = (transaction: Transaction): Promise<T> => {
      const store: EventStore<Folded, NewEvents> = {
        session: transaction,
        load: async (id) => (await this.log.lock(transaction, id)) ?? NO_SUCH_TOURNAMENT,
        append: async (change, key) =>
          (quota && (await refusalOver(quota.limit, transaction, quota.playerId))) ??
          this.append(transaction, change, key),
        publish: (committed) =>
          transaction.afterCommit(() => void this.events.publishAll([...committed])),
      };
      return work(store, transaction);
    };
    return quota ? this.locks.holding(quota.playerId, run) : inTransaction(this.database, run);
  }

  /** Events, the matches that they call for, their rows and their deliveries: all or nothing. */
  private async append(
    transaction: Transaction,
    { id, before, events }: NewEvents,
    key: IdempotencyKey | undefined,
  ): Promise<Stored<Folded>> {
    await useKey(transaction, key, id);
    const { logged, after } = await this.log.append(transaction, before, events);
    const unstarted = await this.starter.startOwed(transaction, after.state);
    const deserted = owedMatches(after.state).filter(({ leavers }) => leavers.length > 0);
    await projectTournament(transaction, after, { isDue: unstarted.length + deserted.length > 0 });
    const endpointIds = await queueTournamentDeliveries(transaction, after, logged);
    const deliveries = endpointIds.length > 0 ? [new DeliveriesQueued(endpointIds)] : [];
    return { state: after, events: [...deliveries, new TournamentChanged(id)] };
  }
}
