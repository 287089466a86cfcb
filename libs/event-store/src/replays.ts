import { LRUCache } from 'lru-cache';
import type { Database, Statement } from '#database';
import {
  evolve,
  GameFault,
  type LoggedEvent,
  type Match,
  matchFrom,
  type Rulebook,
  UnknownRulesError,
} from '#match';
import { dueAfterRepair } from './due-matches.js';
import { callGameInReplay } from './game-calls.js';
import { timestamp } from './projection.js';
import type { Snapshots } from './snapshots.js';

// A row that a move has changed meanwhile is left alone: that move's state is the newer.
const STORE: Statement = {
  name: 'store-snapshot',
  text: 'UPDATE matches SET state = $3, due_at = $4 WHERE id = $1 AND version = $2',
};

/** Gives a log's first events, up to and including a version, a page at a time. */
type Pages = (id: string, upTo: number) => AsyncIterable<readonly LoggedEvent[]>;

/** Folds logs on a running server, where no other request should have to wait for that. */
export class Replays {
  private readonly underWay = new Map<string, Promise<Match>>();
  /** The last hash of each log that has been found not to fit the rules. */
  private readonly misfits = new LRUCache<string, true>({ max: 20_000 });

  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly snapshots: Snapshots,
    private readonly pagesOf: Pages,
  ) {}

  /** A match as it stood right after one event. */
  async at(id: string, version: number): Promise<Match> {
    let match: Match | undefined;
    for await (const events of this.pagesOf(id, version))
      for (const event of events) match = await this.step(match, event);
    if (!match) throw new RangeError(`Match ${id} has no log.`);
    return match;
  }

  /** A match after one more event of its log, or after its first. */
  step(match: Match | undefined, event: LoggedEvent): Match | Promise<Match> {
    if (!match) return matchFrom(event);
    const game = this.rulebook.forBoard(match);
    return callGameInReplay({ game, matchId: match.id }, () => evolve(game, match, event));
  }

  /**
   * Takes a match that was stored before its game was edited, and gives it under the rules as they
   * are now, or stranded as it came. Either way its log is replayed only once.
   */
  refit(stranded: Match): Promise<Match> {
    const { hash, setup } = stranded;
    if (!this.rulebook.find(setup) || this.misfits.has(hash)) return Promise.resolve(stranded);
    const refitted =
      this.underWay.get(hash) ??
      this.replayAndStore(stranded).finally(() => this.underWay.delete(hash));
    this.underWay.set(hash, refitted);
    return refitted;
  }

  private async replayAndStore(stranded: Match): Promise<Match> {
    const { id, version, hash } = stranded;
    try {
      const match = await this.at(id, version);
      const due = timestamp(dueAfterRepair(match));
      await this.database.run(STORE, [id, version, this.snapshots.write(match), due]);
      return match;
    } catch (error) {
      if (!(error instanceof UnknownRulesError || error instanceof GameFault)) throw error;
      this.misfits.set(hash, true);
      return stranded;
    }
  }
}
