import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { nameOf, narrate } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { TimeLeft } from '../ui/time-left.js';
import type { Scene } from './follow.js';

/** Takes the focus, since nothing else can be done at the table until it is pressed. */
function Continue({ proceed }: { proceed: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button
      ref={button}
      class="button"
      onClick={proceed}
      // The key that passed may still be down.
      onKeyDown={(event) => event.repeat && event.preventDefault()}
    >
      Continue
    </button>
  );
}

interface Props {
  readonly scene: Scene;
  readonly myTurn: boolean;
  /** What to say of a command that has not been answered yet. */
  readonly sending: string | undefined;
}

/** Whose turn it is, what is on its way, or how the round went. */
export function Status({ scene: { match, held }, myTurn, sending }: Props): JSX.Element {
  const { narrator, round } = presenterOf(match.game);
  const facts = [match.you === null && 'Watching', round && `Round ${round(match) ?? ''}`].filter(
    Boolean,
  );
  const awaited = match.toMove
    .filter((seat) => seat !== match.you)
    .map((seat) => nameOf(match, seat));
  const waiting = awaited.length > 0 ? `Waiting for ${awaited.join(' and ')}` : 'One moment';
  const deadline = held ? held.deadline : match.deadline;
  return (
    <div class={`status turn ${held ? 'result' : ''} ${myTurn ? 'mine' : ''}`}>
      <strong role="status">
        {held
          ? narrate(held.result, match, narrator)
          : (sending ?? (myTurn ? 'Your turn' : waiting))}
      </strong>
      <span class="facts">
        {!held && facts.length > 0 && <span class="tag">{facts.join(' · ')}</span>}
        {deadline && (
          <span role="timer" class="clock">
            <TimeLeft deadline={deadline} />
          </span>
        )}
      </span>
      {held?.proceed && <Continue proceed={held.proceed} />}
    </div>
  );
}
