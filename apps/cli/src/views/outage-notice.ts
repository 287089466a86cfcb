import { GemfallError } from '#client';
import { whatHappened } from '#narration';
import type { Output } from './board-printer.js';

const QUIET_MS = 15_000;

/** Tells of requests that are being tried again, but not of every one. */
export function outageNotice(out: Pick<Output, 'print'>): (error: Error) => void {
  let shownAt = 0;
  return (error) => {
    if (Date.now() - shownAt < QUIET_MS) return;
    shownAt = Date.now();
    const cause =
      error instanceof GemfallError ? whatHappened(error) : 'The server is not answering.';
    out.print(`${cause} Trying again…`);
  };
}
