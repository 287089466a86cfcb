import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { does, termsOf } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { hasStarted } from '../match/started.js';
import { Failure } from './failure.js';
import type { Position, Recording } from './recording.js';
import { useAttempt } from './use-attempt.js';

interface Props {
  readonly recording: Recording;
  readonly position: Position;
  readonly game: GameInfo;
}

/** The table at one position, and never at another while that one is on its way. */
export function Board({ recording, position, game }: Props): JSX.Element {
  const { match, beats } = recording;
  const { failed, retry } = useAttempt(position, async () => {
    await recording.fetchFrame(position);
    // Fetched ahead, so that a step does not blink. A failure is met again by whoever goes there.
    for (const index of [position.index + 1, position.index - 1]) {
      if (beats[index]) recording.fetchFrame({ ...position, index }).catch(() => null);
    }
  });

  // The board never shrinks, or the page would scroll and take the controls from under a finger.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.style.minHeight = `${box.current.offsetHeight}px`;
  });

  const { Table, narrator } = presenterOf(game.id);
  const frame = recording.frameAt(position);
  return (
    <div ref={box} class="replay-board">
      {!frame && failed && <Failure of="This step" retry={retry} />}
      {!frame && !failed && <p class="loading">Loading…</p>}
      {frame && hasStarted(frame) && (
        <Table
          match={frame}
          game={game}
          log={recording.logUpTo(position)}
          viewpoint={position.seat}
          still
        />
      )}
      {frame && !hasStarted(frame) && (
        <section class="panel notice">
          <h2>
            {frame.status === 'cancelled'
              ? 'The match is cancelled, with no result'
              : `${does(match, 0, 'create')} the match`}
          </h2>
          <p class="hint">{[game.name, ...termsOf(match, game, narrator)].join(' · ')}</p>
        </section>
      )}
    </div>
  );
}
