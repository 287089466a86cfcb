import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameOf, narrate } from '#narration';
import { serverTime } from '../session.js';
import type { Scene } from './follow.js';

export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

function Clock({ deadline }: { deadline: string }): JSX.Element {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return (
    <span role="timer" class="clock">
      {timeLeft(Date.parse(deadline) - serverTime())} left
    </span>
  );
}

/** Whose turn it is or, for a moment, how the round went. */
export function Status({
  scene: { match, log, proceed },
  myTurn,
}: {
  scene: Scene;
  myTurn: boolean;
}): JSX.Element {
  const ended = proceed && log.findLast(({ type }) => type === 'RoundEnded');
  const awaited = match.toMove
    .filter((seat) => seat !== match.you)
    .map((seat) => nameOf(match, seat));
  const waiting = awaited.length > 0 ? `Waiting for ${awaited.join(' and ')}` : 'One moment';
  return (
    <div class={`status ${ended ? 'result' : ''} ${myTurn ? 'mine' : ''}`}>
      <span class="tag">
        {match.you === null && 'Watching · '}Round {match.state?.round}
      </span>
      <strong role="status">
        {ended ? narrate(ended, match) : myTurn ? 'Your turn' : waiting}
      </strong>
      {proceed ? (
        <button class="button" onClick={proceed}>
          Continue
        </button>
      ) : (
        match.deadline && <Clock deadline={match.deadline} />
      )}
    </div>
  );
}
