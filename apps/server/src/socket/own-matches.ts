import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Database, type Statement } from '#database';
import { Background, type Subscriber, Topics } from '#kernel';
import { playersAt } from '#match';
import { FeedHead } from '../feed/feed-head.js';
import { MatchCreated, PlayerJoined } from '../platform/bus-events.js';
import type { Notice } from '../platform/relay.js';

const UNFINISHED: Statement = {
  name: 'unfinished-matches',
  text: `
    SELECT id, coalesce((
      SELECT version FROM events
      WHERE match_id = id
        AND step < (SELECT step FROM events WHERE match_id = id AND version = matches.version)
      ORDER BY version DESC LIMIT 1), 0) AS "beforeLastStep"
    FROM matches WHERE id IN (
      SELECT match_id FROM match_seats WHERE player_id = $1 AND status IN ('waiting', 'playing')
    ) ORDER BY created_at`,
};

const SEATINGS: Statement = {
  name: 'feed-seatings',
  text: `
    SELECT (SELECT match_id FROM feed WHERE position = reader.position) AS "matchId", player_id AS "playerId"
    FROM feed_readers AS reader WHERE position > $1 AND position <= $2 AND arrives ORDER BY position`,
};

/** A player's seatings that the feed has yet to tell of, whether they are numbered or still queued. */
const UNTOLD: Statement = {
  name: 'untold-seatings',
  text: `
    SELECT match_id AS id FROM feed_readers JOIN feed USING (position)
    WHERE player_id = $1 AND position > $2 AND arrives
    UNION ALL
    SELECT match_id FROM feed_queue WHERE $1 = ANY (arrivals)`,
};

const topicOf = (playerId: string): string => `seatings/${playerId}`;
/** Nothing is published here. It shows whether the feed need be read at all. */
const ANY_PLAYER = 'seatings';

/** A waiting or running match. */
export interface Unfinished {
  readonly id: string;
  readonly beforeLastStep: number;
}

/** `version` comes with a seating that this server has committed just now. */
type Listener = (matchId: string, version?: number) => void;

/** One listener to a player's seatings, from when it is made until `stop`. */
export class Following implements Subscriber<Notice> {
  /** What it hears before `begin`. */
  private meanwhile: string[] | null = [];
  /** The matches that the listener has been given in another way. */
  private readonly earlier = new Set<string>();

  constructor(
    private readonly topics: Topics<Notice>,
    private readonly topic: string,
    private readonly listener: Listener,
  ) {
    for (const one of [topic, ANY_PLAYER]) topics.subscribe(one, this);
  }

  begin(earlier: readonly { id: string }[]): void {
    const heard = this.meanwhile ?? [];
    this.meanwhile = null;
    for (const { id } of earlier) this.earlier.add(id);
    for (const matchId of heard) this.notify({ matchId });
  }

  notify({ matchId = '', position }: Notice): void {
    if (this.meanwhile) this.meanwhile.push(matchId);
    else if (!this.earlier.has(matchId)) this.listener(matchId, position);
  }

  /** For a match that the player is no longer at, so that they hear of it if they take a seat again. */
  forget(matchId: string): void {
    this.earlier.delete(matchId);
  }

  stop(): void {
    for (const one of [this.topic, ANY_PLAYER]) this.topics.unsubscribe(one, this);
  }
}

/**
 * Says which matches a player sits at, and each that they come to sit at. This server's are told at
 * once. The feed then tells of every server's, with no gap, so a listener may hear of one twice.
 */
@EventsHandler(MatchCreated, PlayerJoined)
export class OwnMatches implements IEventHandler<MatchCreated | PlayerJoined> {
  private head = 0;
  private told: number | undefined;

  constructor(
    private readonly database: Database,
    private readonly topics: Topics<Notice>,
    background: Background,
    private readonly feed: FeedHead,
  ) {
    const telling = background.job({ task: 'seatings' }, () => this.readFeed());
    feed.follow((position) => {
      this.head = position;
      if (this.told === undefined || !topics.isFollowed(ANY_PLAYER)) this.told = position;
      if (position !== this.told) void telling.wake();
    });
  }

  unfinished(playerId: string): Promise<Unfinished[]> {
    return this.database.run(UNFINISHED, [playerId]);
  }

  /**
   * Lists the unfinished matches, and tells `listener` of each later one until `stop`. The feed runs
   * behind, so its news of an earlier match, which may be over by now, is left out.
   */
  async follow(
    playerId: string,
    listener: Listener,
  ): Promise<{ following: Following; unfinished: Unfinished[] }> {
    if (this.told === undefined) await this.feed.settle();
    const following = new Following(this.topics, topicOf(playerId), listener);
    try {
      // In this order, a match that begins between the two is listed or told, and so never missed.
      const untold = await this.database.run<{ id: string }>(UNTOLD, [playerId, this.told]);
      const unfinished = await this.unfinished(playerId);
      following.begin([...untold, ...unfinished]);
      return { following, unfinished };
    } catch (error) {
      following.stop();
      throw error;
    }
  }

  handle(news: MatchCreated | PlayerJoined): void {
    const { matchId, version } = news.event;
    if (news instanceof PlayerJoined) this.tell(news.event.data.playerId, matchId, version);
    else for (const id of playersAt(news.company)) this.tell(id, matchId, version);
  }

  private async readFeed(): Promise<void> {
    const { told, head } = this;
    const rows = await this.database.run<{ matchId: string; playerId: string }>(SEATINGS, [
      told,
      head,
    ]);
    // Nobody listened for a while, so whoever listens now came after these.
    if (this.told !== told) return;
    for (const { playerId, matchId } of rows) this.tell(playerId, matchId);
    this.told = head;
  }

  private tell(playerId: string, matchId: string, version?: number): void {
    this.topics.publish(topicOf(playerId), { matchId, position: version });
  }
}
