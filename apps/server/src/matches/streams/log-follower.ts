import { Injectable } from '@nestjs/common';
import { MatchLog } from '#event-store';
import { isOver, type LoggedEvent, type Match, refusal, type Refusal } from '#match';
import { Tokens } from '../../http/tokens.js';
import type { Watch } from '../../http/watchers.js';
import { mayRead } from '../access.js';

const BATCH = 200;

/** Where a followed log goes. */
export interface LogReader {
  /** The next events, with all their secrets, and the match as it now stands, which may be later. */
  take(events: readonly LoggedEvent[], now: Match): Promise<void>;
}

/** Hands a match's log to a reader, with no gap: what is there already, and then what comes. */
@Injectable()
export class LogFollower {
  constructor(
    readonly log: MatchLog,
    readonly tokens: Tokens,
  ) {}

  /** True once the match's last event is taken. False if the watch or the reader's access ends first. */
  follow(watch: Watch, first: Match, after: number, reader: LogReader): Promise<boolean> {
    return new Cursor(this, watch, first.id, after, reader).start(first);
  }
}

/**
 * One reader's place in a log. It reads on when its watch is woken, and is not a loop that waits:
 * a suspended function keeps all that it last worked with, which adds up over thousands of readers.
 */
class Cursor {
  private isBusy = false;
  private resolve?: (isWhole: boolean) => void;
  private reject?: (error: unknown) => void;

  constructor(
    private readonly sources: LogFollower,
    private readonly watch: Watch,
    private readonly matchId: string,
    private sent: number,
    private readonly reader: LogReader,
  ) {}

  start(first: Match): Promise<boolean> {
    const outcome = new Promise<boolean>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.watch.onChange(() => void this.wake());
    void this.wake(first);
    return outcome;
  }

  private async wake(known?: Match): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    const { watch, matchId, sources } = this;
    try {
      while (!watch.ended && (known || watch.position > this.sent)) {
        const match = known ?? (await sources.log.findAtLeast(matchId, watch.position));
        known = undefined;
        if (!match || !(await this.readUpTo(match))) return this.resolve?.(false);
        if (isOver(match)) return this.resolve?.(true);
      }
      if (watch.ended) this.resolve?.(false);
      else this.isBusy = false;
    } catch (error) {
      this.reject?.(error);
    }
  }

  /** False if the watch or the reader's access has ended. */
  private async readUpTo(match: Match): Promise<boolean> {
    const { watch, matchId, reader } = this;
    const { log, tokens } = this.sources;
    if (!mayRead(match, watch.caller)) return false;
    while (this.sent < match.version && !watch.ended) {
      const last = Math.min(match.version, this.sent + BATCH);
      const events =
        log.recallEvents(match, this.sent) ?? (await log.events(matchId, this.sent, last));
      if (!(await tokens.stillHeldBy(watch.caller))) return false;
      await reader.take(events, match);
      this.sent = events.at(-1)?.version ?? last;
    }
    watch.advance(this.sent);
    return !watch.ended;
  }
}

/** The reader has mistaken its cursor, or has seen events that a restored database lacks. */
export function pastTheEnd({ version }: Match, after: number): Refusal {
  return refusal(
    'version-conflict',
    `The log ends at version ${version}, so nothing follows ${after}. Read the match again.`,
  );
}
