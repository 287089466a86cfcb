import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MatchLog, MOST_CACHED_MATCHES } from '#event-store';
import type { LoggedEvent, Match } from '#match';
import { accepted, Problem } from '../http/problem.js';
import { Tokens } from '../http/tokens.js';
import type { Watch } from '../http/watchers.js';
import { readable, viewerFor } from '../matches/access.js';
import { EventViewer } from '../matches/event-viewer.js';
import { MatchAnswers } from '../matches/match-answers.js';
import type { MatchResponse } from '../matches/match.dto.js';
import { LogFollower, type LogReader, pastTheEnd } from '../matches/streams/log-follower.js';
import { patchBetween } from './json-patch.js';
import type { SocketWriter } from './socket-writer.js';

/** Where a watch starts. */
export interface Start {
  readonly after: number;
  /** A version that this server has committed just now, which spares the reads. */
  readonly fresh?: number;
}

/** Where a watch's last step left it. */
interface Sent {
  readonly match: Match;
  /** That match as the reader has it, if the reader takes patches. */
  readonly view?: MatchResponse | undefined;
}

/** Sends one match's steps down a socket, as `EventStreams` sends its events down a response. */
@Injectable()
export class StepStreams {
  /** Only for the matches that moved last, so that memory does not grow with the watches. */
  private readonly sent = new LRUCache<string, WeakMap<Watch, Sent>>({
    max: MOST_CACHED_MATCHES,
    memoMethod: () => new WeakMap(),
  });

  constructor(
    readonly log: MatchLog,
    readonly viewer: EventViewer,
    readonly answers: MatchAnswers,
    private readonly follower: LogFollower,
    private readonly tokens: Tokens,
  ) {}

  /** The match, if the caller may follow it from there. */
  async begin(watch: Watch, matchId: string, { after, fresh }: Start): Promise<Match> {
    watch.followMatch(matchId);
    const found = await (fresh ? this.log.findAtLeast(matchId, fresh) : this.log.find(matchId));
    const match = accepted(readable(found, watch.caller));
    if (after > match.version) throw Problem.from(pastTheEnd(match, after));
    return match;
  }

  /** True once the match's last step is sent. False if it was cut short. */
  send(writer: SocketWriter, watch: Watch, first: Match, after: number): Promise<boolean> {
    if (after === first.version) this.sentOf(first.id).set(watch, { match: first });
    return this.follower.follow(watch, first, after, new StepSender(this, writer, watch));
  }

  sentOf(matchId: string): WeakMap<Watch, Sent> {
    return this.sent.memo(matchId);
  }

  /** Throws what cut a watch short: the refusal that a new one would now get. */
  async explainEnd({ caller, position }: Watch, matchId: string): Promise<never> {
    await this.tokens.confirm(caller);
    const match = accepted(readable(await this.log.find(matchId), caller));
    if (position > match.version) throw Problem.from(pastTheEnd(match, position));
    throw new Problem('unavailable', 'The watch was interrupted. Watch the match again.');
  }
}

/** Cuts a followed log into one message for each command, with the match as that command left it. */
class StepSender implements LogReader {
  /** A batch may end in the middle of a step. */
  private gathered: LoggedEvent[] = [];

  constructor(
    private readonly sources: StepStreams,
    private readonly writer: SocketWriter,
    private readonly watch: Watch,
  ) {}

  async take(events: readonly LoggedEvent[], now: Match): Promise<void> {
    for (const event of events) {
      const previous = this.gathered.at(-1);
      if (previous && previous.step !== event.step)
        await this.send(await this.after(previous), now);
      this.gathered.push(event);
      if (event.version === now.version) await this.send(now, now);
    }
  }

  /** Only a reader who has fallen behind needs a match that is no longer the stored one. */
  private async after({ matchId, version }: LoggedEvent): Promise<Match> {
    const { replays } = this.sources.log;
    let match = this.sources.sentOf(matchId).get(this.watch)?.match;
    const canFold = match !== undefined || this.gathered[0]?.version === 1;
    if (canFold) for (const event of this.gathered) match = await replays.step(match, event);
    return match ?? replays.at(matchId, version);
  }

  private async send(then: Match, now: Match): Promise<void> {
    const { writer, watch, sources } = this;
    const viewer = viewerFor(now, watch.caller);
    const events = await sources.viewer.viewAll(now.setup, this.gathered, viewer);
    this.gathered = [];
    const match = await sources.answers.show(then, watch.caller, now);
    while (writer.isFull) await writer.drained();
    if (watch.ended) return;
    const matchId = now.id;
    const sent = sources.sentOf(matchId);
    const held = watch.patches ? sent.get(watch)?.view : undefined;
    const patch = held && patchBetween(held, match);
    writer.send({ type: 'step', matchId, events, ...(patch ? { patch } : { match }) });
    sent.set(watch, { match: then, view: watch.patches ? match : undefined });
  }
}
