/** A search should be over this long after it was asked for, which leaves time to store its move. */
const ANSWER_MS = 1500;
/** Several times what a whole search takes. One that can have this much is not hurried at all. */
const AMPLE_MS = 500;

/** How long a search may take: an equal share, with those behind it, of the time that is left. */
export function allowanceMs(waitedMs: number, waitingPerThread: number): number {
  const share = (ANSWER_MS - waitedMs) / (1 + waitingPerThread);
  return share >= AMPLE_MS ? Infinity : Math.max(1, share);
}
