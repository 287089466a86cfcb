import { GemfallError } from '#client';
import type { Output } from './board-printer.js';

const QUIET_MS = 15_000;

/** Tells of requests that are being tried again, but not of every one. */
export function outageNotice(out: Pick<Output, 'print'>): (error: Error) => void {
  let shownAt = 0;
  return (error) => {
    if (Date.now() - shownAt < QUIET_MS) return;
    shownAt = Date.now();
    const overLimit = error instanceof GemfallError && error.status === 429;
    const cause = overLimit ? 'That was too many requests' : 'The server is not answering';
    out.print(`${cause}. Trying again…`);
  };
}
