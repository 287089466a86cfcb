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
  /** For a reader that has to show signs of life while nothing happens. */
  readonly idle?: { readonly afterMs: number; readonly act: () => Promise<void> };
}

/** Hands a match's log to a reader, with no gap: what is there already, and then what comes. */
@Injectable()
export class LogFollower {
  constructor(
    private readonly log: MatchLog,
    private readonly tokens: Tokens,
  ) {}

  /** True once the match's last event is taken. False if the watch or the reader's access ends first. */
  async follow(watch: Watch, first: Match, after: number, reader: LogReader): Promise<boolean> {
    let match: Match | null = first;
    let sent = after;
    while (match && mayRead(match, watch.caller) && !watch.ended) {
      if (sent < match.version) {
        const last = Math.min(match.version, sent + BATCH);
        const held = watch.step?.events;
        const atHand = held?.[0]?.version === sent + 1 && held.at(-1)?.version === last;
        const events = atHand ? held : await this.log.events(match.id, sent, last);
        if (!(await this.tokens.stillHeldBy(watch.caller))) return false;
        await reader.take(events, match);
        sent = last;
      } else if (isOver(match)) {
        return true;
      } else if (await watch.changeAfter(match.version, reader.idle?.afterMs)) {
        match = watch.matchAfter(match.version) ?? (await this.log.find(match.id));
      } else {
        await reader.idle?.act();
      }
    }
    return false;
  }
}

/** The reader has mistaken its cursor, or has seen events that a restored database lacks. */
export function pastTheEnd({ version }: Match, after: number): Refusal {
  return refusal(
    'version-conflict',
    `The log ends at version ${version}, so nothing follows ${after}. Read the match again.`,
  );
}
