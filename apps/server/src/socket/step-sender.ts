import type { MatchLog } from '#event-store';
import type { LoggedEvent, Match } from '#match';
import type { Watch } from '../live/watchers.js';
import { viewerFor } from '../matches/access.js';
import type { EventViewer } from '../matches/event-viewer.js';
import type { MatchAnswers } from '../matches/match-answers.js';
import type { LogReader } from '../streams/log-follower.js';
import type { Wire } from './wire.js';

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
    private readonly wire: Wire,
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
    const { wire, watch, sources } = this;
    const viewer = viewerFor(now, watch.caller);
    const events = await sources.viewer.viewAll(now.setup, this.gathered, viewer);
    this.gathered = [];
    this.shown = then;
    const match = await sources.answers.show(then, watch.caller, now);
    while (wire.isFull) await wire.drained();
    if (!watch.ended) wire.send({ type: 'step', matchId: now.id, events, match });
  }
}
