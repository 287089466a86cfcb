import { Injectable } from '@nestjs/common';
import { MatchLog } from '#event-store';
import type { Match, Step } from '#match';
import { Tokens } from '../callers/tokens.js';
import { accepted, Problem } from '../http/problem.js';
import type { Watch } from '../live/watchers.js';
import { readable } from '../matches/access.js';
import { EventViewer } from '../matches/event-viewer.js';
import { MatchAnswers } from '../matches/match-answers.js';
import { LogFollower, pastTheEnd } from '../streams/log-follower.js';
import { StepSender } from './step-sender.js';
import type { Wire } from './wire.js';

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
  send(wire: Wire, watch: Watch, first: Match, after: number): Promise<boolean> {
    const sender = new StepSender(this, wire, watch, after === first.version ? first : undefined);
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
