import { Injectable } from '@nestjs/common';
import { MatchLog } from '#event-store';
import type { LoggedEvent, Match, Step } from '#match';
import { accepted, Problem } from '../http/problem.js';
import { Tokens } from '../http/tokens.js';
import type { Watch } from '../http/watchers.js';
import { readable, viewerFor } from '../matches/access.js';
import { EventViewer } from '../matches/event-viewer.js';
import { MatchAnswers } from '../matches/match-answers.js';
import { LogFollower, type LogReader, pastTheEnd } from '../matches/streams/log-follower.js';
import type { SocketWriter } from './socket-writer.js';

/** Where a watch starts. */
export interface Start {
  readonly after: number;
  /** A step that this server has committed just now, which spares the reads. */
  readonly fresh?: Step;
}

/** Sends one match's steps down a socket, as `EventStreams` sends its events down a response. */
@Injectable()
export class StepStreams {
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
    if (fresh) watch.notify({ position: fresh.match.version, step: fresh });
    const match = accepted(readable(fresh?.match ?? (await this.log.find(matchId)), watch.caller));
    if (after > match.version) throw Problem.from(pastTheEnd(match, after));
    return match;
  }

  /** True once the match's last step is sent. False if it was cut short. */
  send(writer: SocketWriter, watch: Watch, first: Match, after: number): Promise<boolean> {
    const sender = new StepSender(this, writer, watch, after === first.version ? first : undefined);
    return this.follower.follow(watch, first, after, sender);
  }

  /** Throws what cut a watch short: the refusal that a new one would now get. */
  async explainEnd({ caller, position }: Watch, matchId: string): Promise<never> {
    await this.tokens.confirm(caller);
    const match = accepted(readable(await this.log.find(matchId), caller));
    if (position > match.version) throw Problem.from(pastTheEnd(match, position));
    throw new Problem('unavailable', 'The watch was interrupted. Watch the match again.');
  }
}

interface Sources {
  readonly log: MatchLog;
  readonly viewer: EventViewer;
  readonly answers: MatchAnswers;
}

/** Cuts a followed log into one message for each command, with the match as that command left it. */
export class StepSender implements LogReader {
  /** A batch may end in the middle of a step. */
  private gathered: LoggedEvent[] = [];

  /** `shown` is the match just before the first event to come, if that is at hand. */
  constructor(
    private readonly sources: Sources,
    private readonly writer: SocketWriter,
    private readonly watch: Watch,
    private shown: Match | undefined,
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
    let match = this.shown;
    if (!match) return replays.at(matchId, version);
    for (const event of this.gathered) match = await replays.step(match, event);
    return match;
  }

  private async send(then: Match, now: Match): Promise<void> {
    const { writer, watch, sources } = this;
    const viewer = viewerFor(now, watch.caller);
    const events = await sources.viewer.viewAll(now.setup, this.gathered, viewer);
    this.gathered = [];
    this.shown = then;
    const match = await sources.answers.show(then, watch.caller, now);
    while (writer.isFull) await writer.drained();
    if (!watch.ended) writer.send({ type: 'step', matchId: now.id, events, match });
  }
}
