import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Database, inTransaction, type Statement, type Transaction } from '#database';
import {
  type Folded,
  type KeyUse,
  projectTournament,
  queueTournamentDeliveries,
  TournamentLog,
} from '#event-store';
import { isRefusal, type Refusal } from '#match';
import {
  decide,
  evolve,
  owedMatches,
  type Tournament,
  type TournamentCommand,
  type TournamentEvent,
} from '#tournament';
import { DeliveriesQueued } from '../bus/deliveries-queued.js';
import { TournamentChanged } from '../bus/tournament-changed.js';
import { KEY_REUSED, type Sender } from '../callers/sender.js';
import { MatchQuota } from '../matches/commands/match-quota.js';
import { NO_SUCH_TOURNAMENT, readable } from './access.js';
import { type Limit, ORGANISED, refusalOver } from './limits.js';
import { MatchStarter } from './saga/match-starter.js';

// Where the key is in use, this waits for that request's commit, and gives its row.
const CLAIM_KEY: Statement = {
  name: 'claim-key-for-tournament',
  text: `
    INSERT INTO idempotency_keys AS used (caller, key, fingerprint, match_id) VALUES ($1, $2, $3, $4)
    ON CONFLICT (caller, key) DO UPDATE SET key = used.key
    RETURNING fingerprint, match_id AS "matchId", xmax = 0 AS "isNew"`,
};

const FREE_KEY: Statement = {
  name: 'free-key',
  text: 'DELETE FROM idempotency_keys WHERE caller = $1 AND key = $2',
};

/** The write path that every command on a tournament shares: lock, fold, decide, append. */
@Injectable()
export class TournamentWriter {
  constructor(
    private readonly database: Database,
    private readonly log: TournamentLog,
    private readonly starter: MatchStarter,
    private readonly quota: MatchQuota,
    private readonly events: EventBus,
  ) {}

  /** Stores a new tournament's first events. A refusal stands unless the request is a copy. */
  begin(
    id: string,
    sender: Sender,
    events: readonly TournamentEvent[] | Refusal,
  ): Promise<Folded | Refusal> {
    return this.once(id, sender, ORGANISED, async (transaction) =>
      isRefusal(events) ? events : this.commit(transaction, null, events),
    );
  }

  /** A caller's command, which `commandOn` gives for the tournament as it stands under the lock. */
  carryOut(
    id: string,
    sender: Sender,
    commandOn: (tournament: Tournament) => TournamentCommand | Refusal,
    limit?: Limit,
  ): Promise<Folded | Refusal> {
    return this.once(id, sender, limit, async (transaction) => {
      const before = readable(await this.log.lock(transaction, id), sender.caller);
      if (isRefusal(before)) return before;
      const command = commandOn(before.state);
      const events = isRefusal(command) ? command : decide(before.state, command);
      if (isRefusal(events)) return events;
      return events.length === 0 ? before : this.commit(transaction, before, events);
    });
  }

  /** The server's own commands. One that is refused has come too late, and is dropped. */
  async issue(
    transaction: Transaction,
    id: string,
    commandsOn: (tournament: Tournament) => readonly TournamentCommand[],
  ): Promise<void> {
    const before = await this.log.lock(transaction, id);
    if (!before) return;
    const events: TournamentEvent[] = [];
    let { state } = before;
    for (const command of commandsOn(state)) {
      const decided = decide(state, command);
      if (isRefusal(decided)) continue;
      events.push(...decided);
      state = decided.reduce(evolve, state);
    }
    if (events.length > 0) await this.commit(transaction, before, events);
  }

  /** Events, the matches that they call for, their rows and their deliveries: all or nothing. */
  private async commit(
    transaction: Transaction,
    before: Folded | null,
    events: readonly TournamentEvent[],
  ): Promise<Folded> {
    const { logged, after } = await this.log.append(transaction, before, events);
    const { state } = after;
    const unstarted = await this.starter.startOwed(transaction, state);
    const deserted = owedMatches(state).filter(({ leavers }) => leavers.length > 0);
    const isDue = unstarted.length + deserted.length > 0;
    await projectTournament(transaction, after, { isDue });
    const endpointIds = await queueTournamentDeliveries(transaction, after, logged);
    transaction.afterCommit(() => {
      if (endpointIds.length > 0) this.events.publish(new DeliveriesQueued(endpointIds));
      this.events.publish(new TournamentChanged(state.plan.id));
    });
    return after;
  }

  /** A copy of a request changes nothing, and gets the tournament as it stands, limit or no. */
  private once(
    id: string,
    { caller, key }: Sender,
    limit: Limit | undefined,
    work: (transaction: Transaction) => Promise<Folded | Refusal>,
  ): Promise<Folded | Refusal> {
    const isLimited = limit !== undefined && this.quota.applies && caller.type === 'player';
    const attempt = async (transaction: Transaction): Promise<Folded | Refusal> =>
      (isLimited ? await refusalOver(limit, transaction, caller.id) : null) ?? work(transaction);

    const keyed = async (transaction: Transaction): Promise<Folded | Refusal> => {
      if (!key) return attempt(transaction);
      const claim = [key.caller, key.key, key.fingerprint, id];
      const [use] = await transaction.run<KeyUse & { isNew: boolean }>(CLAIM_KEY, claim);
      if (use?.fingerprint !== key.fingerprint) return KEY_REUSED;
      if (!use.isNew) return (await this.log.lock(transaction, use.matchId)) ?? NO_SUCH_TOURNAMENT;
      const outcome = await attempt(transaction);
      if (isRefusal(outcome)) await transaction.run(FREE_KEY, [key.caller, key.key]);
      return outcome;
    };
    return isLimited ? this.quota.inTurn(caller.id, keyed) : inTransaction(this.database, keyed);
  }
}
