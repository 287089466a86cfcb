import type { JSX } from 'preact';
import { nameOf } from '#narration';
import { hasStarted } from '../match/started.js';
import type { Position, Recording } from './recording.js';
import { SEATS } from './use-position.js';

/** Moves through a replay. The label has a row of its own, so that its length moves nothing. */
export function Controls({
  recording: { match, beats, presenter },
  position: { index, seat },
  onChange,
}: {
  recording: Recording;
  position: Position;
  onChange: (to: Position) => void;
}): JSX.Element {
  const last = beats.length - 1;
  const go = (to: number): void => onChange({ index: Math.max(0, Math.min(last, to)), seat });
  const label = `Step ${beats[index]?.step ?? 1} of ${beats[last]?.step ?? 1}${beats[index]?.result ? ', result' : ''}`;

  return (
    <div class="replay-controls">
      <div class="replay-stepper">
        <button
          class="button"
          aria-label="Back"
          aria-disabled={index === 0}
          onClick={() => go(index - 1)}
        >
          ←
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={label}
          min={0}
          max={last}
          value={index}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <button
          class="button"
          aria-label="Forward"
          aria-disabled={index === last}
          onClick={() => go(index + 1)}
        >
          →
        </button>
      </div>
      <span class="replay-step">{label}</span>
      {hasStarted(match) && (
        <select
          aria-label="Viewpoint"
          value={seat ?? (presenter.oneViewAtATime ? match.you : null) ?? ''}
          onChange={({ currentTarget }) =>
            onChange({ index, seat: SEATS.find((one) => String(one) === currentTarget.value) })
          }
        >
          {!presenter.oneViewAtATime && <option value="">All shown</option>}
          {presenter.oneViewAtATime && match.you === null && (
            <option value="">As a spectator saw it</option>
          )}
          {SEATS.map((one) => (
            <option key={one} value={one}>
              As {nameOf(match, one)} saw it
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
