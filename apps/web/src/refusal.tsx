import type { JSX } from 'preact';
import { ConnectionError, GemfallError } from 'gemfall/client';

/** What to tell the user of a failure. */
export function reasonOf(error: unknown): string {
  if (error instanceof GemfallError || error instanceof ConnectionError) return error.message;
  return `Something went wrong: ${String(error)}`;
}

/** Says why the last action was refused, if it was. */
export function Refusal({ reason }: { reason: string | null }): JSX.Element | null {
  return reason === null ? null : (
    <p role="alert" class="refusal">
      {reason}
    </p>
  );
}
