/** A game that cannot be used. Its lines are for its author: what is wrong, where, and what to do. */
export class GameFileError extends Error {
  override readonly name = 'GameFileError';

  constructor(readonly lines: readonly string[]) {
    super(lines.join(' '));
  }
}

/** `problem` names the file and line, if they are known. */
export function doesNotLoad(source: string, problem: string): GameFileError {
  return new GameFileError([`${source} does not load: ${problem}.`, 'Mend that, and try again.']);
}
