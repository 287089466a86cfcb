// Deadlines go by the server's clock, and this browser's may be wrong.
import { Channel } from './channel.js';

/** A `Date` header counts whole seconds, and a server may reuse one for a second more. */
const PRECISION_MS = 2000;

let skewMs = 0;

/** Now, or another of this browser's moments, by the server's clock. */
export const serverTime = (moment = Date.now()): number => moment + skewMs;

/** Told when `serverTime` jumps, after which a timer that was set by it is wrong. */
export const clockCorrections = new Channel();

/**
 * Takes the `Date` header of an answer that has just come. It was written at some time since
 * `sentAt`, so an answer that was held up, as in a frozen tab, is no sign of a wrong clock.
 */
export function correctClock(date: string | null, sentAt: number): void {
  if (date === null) return;
  const written = Date.parse(date);
  const [least, most] = [written - Date.now(), written - sentAt];
  const isRuledOut = (skew: number): boolean =>
    skew < least - PRECISION_MS || skew > most + PRECISION_MS;
  if (!isRuledOut(skewMs)) return;
  skewMs = isRuledOut(0) ? least : 0;
  clockCorrections.tell();
}
