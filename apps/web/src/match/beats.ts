import {
  type AnyEvent,
  type AnyMatch,
  type GemfallClient,
  isOver,
  keepTrying,
  pause,
} from 'gemfall/client';
import { lacksRules } from '#narration';
import { presenterOf } from '../games/presenters.js';
import type { Pacing } from '../presenter/presenter.js';

/** Events that are shown together. The match is drawn as it stood after the last of them. */
export interface Beat {
  readonly events: readonly AnyEvent[];
  readonly version: number;
  readonly step: number;
  /** Set if it stops at a result, before the table is cleared. */
  readonly result: AnyEvent | undefined;
}

const closesStep = ({ type }: AnyEvent): boolean =>
  type === 'TurnChanged' || type === 'MatchEnded' || type === 'MatchCancelled';

const SEATING = ['PlayerJoined', 'SeatGivenBack', 'ComputerSeated'];
const REST_OF_STEP_MS = 100;

/** One beat for each command, and two for one that the game stops in the middle of. */
export function beatsOf(log: readonly AnyEvent[], pacing: Pacing | undefined): Beat[] {
  const beats: Beat[] = [];
  let events: AnyEvent[] = [];
  log.forEach((event, index) => {
    events.push(event);
    const next = log[index + 1];
    const result = next && pacing?.resultIn(events, next);
    if (next?.step === event.step && !result) return;
    beats.push({ events, version: event.version, step: event.step, result });
    events = [];
  });
  return beats;
}

/** A silent stream may be a dead one. A player, whose clock may be running, soon asks. */
const QUIET_MS = 4000;
/** How long the stream may take to bring what an answer has already told of. */
const GRACE_MS = 500;

export type QueuedBeat = Beat & { readonly arrivedAt: number };

/** Collects a match's events as they happen, however slowly they are shown. */
export class BeatQueue {
  /** The beats that have not been shown yet. */
  readonly beats: QueuedBeat[] = [];
  private readonly ending = new AbortController();
  /** Is aborted when the match's last event arrives. */
  readonly over = this.ending.signal;
  private version: number;
  private seated: boolean;
  private step: AnyEvent[] = [];
  private connection = new AbortController();
  private quiet = new AbortController();
  private onBeat = (): void => undefined;

  constructor(
    private readonly client: GemfallClient<AnyMatch>,
    private readonly match: AnyMatch,
    private readonly signal: AbortSignal,
  ) {
    this.version = match.version;
    this.seated = match.you !== null;
    signal.addEventListener('abort', () => this.connection.abort());
    if (isOver(match)) this.ending.abort();
  }

  /** Runs until the match is over. */
  async run(): Promise<void> {
    await Promise.all([this.listen(), this.keepChecking()]);
  }

  /** Waits until there is a beat in the queue, and says false if there never will be. */
  async hasMore(): Promise<boolean> {
    if (this.beats.length === 0 && !this.over.aborted)
      await new Promise<void>((resolve) => (this.onBeat = resolve));
    return this.beats.length > 0;
  }

  /** Says that the match has reached a version, of which the stream should therefore tell. */
  expect({ version, you }: AnyMatch): void {
    this.seated = you !== null;
    setTimeout(() => this.version < version && this.quiet.abort(), GRACE_MS);
  }

  private get running(): boolean {
    return !this.over.aborted && !this.signal.aborted;
  }

  private async listen(): Promise<void> {
    while (this.running) {
      const { signal } = (this.connection = new AbortController());
      const read = async (): Promise<void> => {
        for await (const event of this.client.stream(this.match.id, {
          after: this.version,
          signal,
        }))
          this.take(event);
      };
      try {
        await keepTrying(read, { signal, giveUpOn: lacksRules });
        return;
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }
  }

  /** Reads the log whenever it has been quiet, and replaces a stream that has missed something. */
  private async keepChecking(): Promise<void> {
    const { client, match, signal } = this;
    while (this.running) {
      const before = this.version;
      await pause(QUIET_MS, signal, this.over, this.quiet.signal);
      const overdue = this.quiet.signal.aborted;
      this.quiet = new AbortController();
      if (!overdue && (!this.seated || this.version > before)) continue;
      const read = (): Promise<AnyEvent[]> =>
        client.events(match.id, { after: this.version, signal });
      const missed = (await keepTrying(read, { signal, giveUpOn: lacksRules })).filter(
        ({ version }) => version > this.version,
      );
      for (const event of missed) this.take(event);
      if (missed.length > 0) this.connection.abort();
    }
  }

  private take(event: AnyEvent): void {
    if (event.version <= this.version) return;
    this.version = event.version;
    this.step.push(event);
    if (closesStep(event)) this.closeStep(event);
    // A change of seats is a whole step, unless it fills the table. Then the start comes with it.
    if (SEATING.includes(event.type))
      setTimeout(() => this.step.at(-1) === event && this.closeStep(event), REST_OF_STEP_MS);
  }

  private closeStep({ type }: AnyEvent): void {
    const beats = beatsOf(this.step, presenterOf(this.match.game).pacing);
    this.beats.push(...beats.map((beat) => ({ ...beat, arrivedAt: Date.now() })));
    this.step = [];
    if (type === 'MatchEnded' || type === 'MatchCancelled') this.ending.abort();
    this.onBeat();
  }
}
