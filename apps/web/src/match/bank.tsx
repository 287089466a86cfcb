import { createContext, type JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { AnyMatch, Seat } from 'gemfall/client';
import { banksAt, clockFace } from '#narration';
import { serverTime } from '../session/server-clock.js';

/** The newest that is known of a live match. Without it, as in a replay, no bank runs. */
export const RunningClocks = createContext<AnyMatch | null>(null);

const TICK_MS = 200;
const LOW_MS = 20_000;

/** What a seat has left of its time. Nothing without a clock, or for a seat that spends none. */
export function Bank({ match, seat }: { match: AnyMatch; seat: Seat }): JSX.Element | null {
  const live = useContext(RunningClocks);
  const runs = live !== null && live.banks !== null && live.toMove.some((one) => one === seat);
  const [, setNow] = useState(0);
  useEffect(() => {
    if (!runs) return undefined;
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [runs]);

  const bank = (live ? banksAt(live, serverTime()) : match.banks)?.[seat];
  if (bank === undefined || match.seats[seat]?.type !== 'player' || match.left.includes(seat))
    return null;
  return (
    <span role="timer" class={`bank ${runs ? 'runs' : ''} ${bank < LOW_MS ? 'low' : ''}`}>
      {clockFace(bank)}
    </span>
  );
}
