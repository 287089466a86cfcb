// A notice only ever means "read again". The database holds the truth, so a notice that comes twice,
// late or out of order does no harm.

export interface Subscriber<Notice> {
  notify(notice: Notice): void;
}

/** The Observer pattern's subject: passes a notice to whoever in this process follows its topic. */
export class Topics<Notice> {
  private readonly subscribers = new Map<string, Set<Subscriber<Notice>>>();

  /** Subscribe first and read second, so that no change can fall between the two. */
  subscribe(topic: string, subscriber: Subscriber<Notice>): void {
    this.subscribers.set(topic, (this.subscribers.get(topic) ?? new Set()).add(subscriber));
  }

  unsubscribe(topic: string, subscriber: Subscriber<Notice>): void {
    const group = this.subscribers.get(topic);
    if (group?.delete(subscriber) && group.size === 0) this.subscribers.delete(topic);
  }

  isFollowed(topic: string): boolean {
    return this.subscribers.has(topic);
  }

  publish(topic: string, notice: Notice): void {
    for (const subscriber of this.subscribers.get(topic) ?? []) subscriber.notify(notice);
  }
}

/** One reader, who sleeps until what it follows has got past a position. */
export class Waiter {
  /** What it follows is known to have got this far. */
  position = 0;
  /** True once there is no point in waiting, as when the reader has hung up. */
  ended = false;
  private wake: (() => void) | null = null;

  /** With no position, it counts one more notice. */
  advance(position = this.position + 1): void {
    this.position = Math.max(this.position, position);
    this.wake?.();
  }

  end(): void {
    this.ended = true;
    this.wake?.();
  }

  /** In place of waiting: `wake` is called at every notice, and at the end. */
  onChange(wake: () => void): void {
    this.wake = wake;
  }

  /** True as soon as it is known to be past a position; false if time runs out or it ends first. */
  async changeAfter(position: number, timeoutMs?: number): Promise<boolean> {
    this.position = Math.max(this.position, position);
    if (this.position === position && !this.ended) {
      await new Promise<void>((resolve) => {
        const timer = timeoutMs === undefined ? undefined : setTimeout(resolve, timeoutMs);
        this.wake = () => {
          if (this.position <= position && !this.ended) return;
          clearTimeout(timer);
          resolve();
        };
      });
      this.wake = null;
    }
    return this.position > position;
  }
}

/** What a long poll is waiting for. */
export interface Wait<Answer> {
  readonly read: () => Promise<Answer>;
  readonly until: (answer: Answer) => boolean;
  /** How far an answer has got, if notices carry positions. Without it, any notice causes a read. */
  readonly positionOf?: (answer: Answer) => number;
  /** Reads again this often without a notice, for a change that may send none. */
  readonly recheckMs?: number;
}

/** The first answer that is worth giving, or else the one that stands at `endsAt`. */
export async function waitUntil<Answer>(
  waiter: Waiter,
  endsAt: number,
  { read, until, positionOf, recheckMs = Infinity }: Wait<Answer>,
): Promise<Answer> {
  for (;;) {
    const heard = waiter.position;
    const isLast = waiter.ended || Date.now() >= endsAt;
    const answer = await read();
    if (isLast || until(answer)) return answer;
    const timeoutMs = Math.max(0, Math.min(endsAt - Date.now(), recheckMs));
    await waiter.changeAfter(positionOf?.(answer) ?? heard, timeoutMs);
  }
}
