import type { Step } from '../decide.js';
import { evolve } from '../evolve.js';
import type { Game } from '../game.js';
import type { Match } from '../match.js';

const STEPS_BETWEEN_KEPT = 100;

/**
 * A match's steps. All the states of a long match could come to a gigabyte, so only a few are kept,
 * and a step's `match` is folded again from the nearest when it is asked for.
 */
export class Trail {
  readonly steps: Step[] = [];
  private readonly kept = new Map<number, Match>();
  private latest: { index: number; match: Match } | undefined;

  add(game: Game, { follows, events, match }: Step): void {
    const index = this.steps.length;
    if (index % STEPS_BETWEEN_KEPT === 0) this.kept.set(index, match);
    this.latest = { index, match };
    const matchAt = (): Match => this.matchAt(game, index);
    this.steps.push({
      follows,
      events,
      get match() {
        return matchAt();
      },
    });
  }

  private matchAt(game: Game, index: number): Match {
    let from = index - (index % STEPS_BETWEEN_KEPT);
    let start = this.kept.get(from);
    if (this.latest && this.latest.index > from && this.latest.index <= index)
      ({ index: from, match: start } = this.latest);
    if (!start) throw new RangeError(`There is no step ${index + 1}.`);
    const events = this.steps.slice(from + 1, index + 1).flatMap((step) => step.events);
    const match = events.reduce((before, event) => evolve(game, before, event), start);
    this.latest = { index, match };
    return match;
  }
}
