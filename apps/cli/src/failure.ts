import { printable } from '#narration';

/** Something that the user can put right. Its message, one line to a fault, says how. */
export class UserError extends Error {
  constructor(
    readonly lines: string | readonly string[],
    readonly exitCode = 2,
  ) {
    super([lines].flat().join(' '));
  }
}

/** Ends a command that failed with a message, never with a stack trace. */
export function report(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  const lines = error instanceof UserError ? [error.lines].flat() : [message];
  for (const line of lines) process.stderr.write(`${printable(line)}\n`);
  process.exitCode = error instanceof UserError ? error.exitCode : 2;
}
