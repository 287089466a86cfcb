import type { Spent } from '#match';

/** How much a search may think. */
export interface Limits {
  /**
   * A step is one state imagined, one move played or 25 legal moves listed. This is the limit that
   * should end a search, because a count comes out the same on every machine.
   */
  readonly steps: number;
  /** For a game too slow to get through its steps. */
  readonly milliseconds: number;
  /** Lets the caller hurry the search. */
  readonly spent?: Spent;
}

/** What is left of one search's limits. Its clock starts when it is made. */
export class Budget {
  private steps = 0;
  private readonly deadline: number;

  constructor(private readonly limits: Limits) {
    this.deadline = performance.now() + limits.milliseconds;
  }

  charge(steps: number): void {
    this.steps += steps;
  }

  isOverdue(): boolean {
    return performance.now() >= this.deadline;
  }

  /** The share that has gone, by the steps or the caller's hurry. All of it once overdue. */
  used(): number {
    if (this.isOverdue() || this.steps >= this.limits.steps) return 1;
    return Math.max(this.steps / this.limits.steps, this.limits.spent?.() ?? 0);
  }

  isUsedUp(): boolean {
    return this.used() >= 1;
  }
}
