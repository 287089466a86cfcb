import stringify from 'safe-stable-stringify';

/** Leads from a field's name to its value, on to the next field's name, and at last to a key. */
interface Branch {
  readonly next: Map<unknown, Branch>;
  key?: string;
}

/**
 * Gives equal moves the same key, whichever state they were listed for. The key is the move as
 * JSON. Writing that afresh each time would be most of a search's work, so keys are remembered.
 */
export class MoveKeys {
  private readonly root: Branch = { next: new Map() };

  of(move: object): string {
    let branch = this.root;
    for (const field in move) {
      const value: unknown = move[field as keyof object];
      branch = follow(branch, field);
      // The extra step keeps an array or object apart from a string that spells it.
      if (typeof value === 'object') branch = follow(follow(branch, Object), JSON.stringify(value));
      else branch = follow(branch, value);
    }
    return (branch.key ??= stringify(move));
  }
}

function follow({ next }: Branch, step: unknown): Branch {
  let branch = next.get(step);
  if (!branch) next.set(step, (branch = { next: new Map() }));
  return branch;
}
