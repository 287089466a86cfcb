// What a bot is told besides its view.
import { z } from 'zod';
import type { Briefing, PastMove } from '#games';
import { type EventView, type Game, isLifeCycleEvent, type Seat } from '#match';

const catalogueSchema = z.object({
  rules: z.string().nullable().default(null),
  moveSchema: z.record(z.string(), z.unknown()).nullable().default(null),
  listsExamples: z.boolean().default(false),
});

/** Takes a game's catalogue, or its entry in `GET /v1/games`. */
export function rulesIn(catalogue: object): Pick<Briefing, 'rules' | 'moveSchema'> {
  const { rules, moveSchema, listsExamples } = catalogueSchema.parse(catalogue);
  return listsExamples ? { rules, moveSchema } : { rules };
}

type Viewed = Omit<EventView, 'redacted'> & { readonly redacted?: boolean };

/**
 * The moves of one match as one seat may see them. It reads only events that have been viewed for
 * that seat, as a server sends them, so it can tell nothing that they do not.
 */
export class History {
  private readonly past: PastMove[] = [];
  private last = { version: 0, step: 0 };

  /** Only a built-in game needs its rules for this. */
  constructor(
    private readonly seat: Seat,
    private readonly game: Pick<Game, 'moveIn'> | undefined,
  ) {}

  /** Of the last event that it has read. */
  get version(): number {
    return this.last.version;
  }

  /** Reads the events that follow `version`, and gives all the moves so far. */
  extend(events: readonly Viewed[]): readonly PastMove[] {
    for (const event of events) {
      // A move comes first in its step, and names its seat.
      const { step, data } = event;
      if (step !== this.last.step && !isLifeCycleEvent(event) && 'seat' in data)
        this.past.push({ seat: Number(data.seat), move: this.moveIn(event, Number(data.seat)) });
      this.last = event;
    }
    return this.past;
  }

  private moveIn(event: Viewed, mover: Seat): unknown {
    if (event.type === 'MoveMade') return 'move' in event.data ? event.data.move : null;
    // One's own event may hide what came of the move, such as a deck's new order, but not the move.
    if (event.redacted && mover !== this.seat) return null;
    return this.game?.moveIn(event)?.move ?? null;
  }
}
