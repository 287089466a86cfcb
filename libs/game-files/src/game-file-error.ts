/** A game that cannot be used. Its lines are for its author: what is wrong, where, and what to do. */
export class GameFileError extends Error {
  override readonly name = 'GameFileError';

  constructor(readonly lines: readonly string[]) {
    super(lines.join(' '));
  }
}
