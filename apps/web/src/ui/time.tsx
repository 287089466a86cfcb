import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverTime } from '../session/server-clock.js';

/** A moment, as this browser writes one. */
export function whenOf(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours > 0) return minutes % 60 === 0 ? `${hours} h` : `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Counts down to a deadline, as text. */
export function TimeLeft({ deadline }: { deadline: string }): JSX.Element {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return <>{timeLeft(Date.parse(deadline) - serverTime())} left</>;
}
