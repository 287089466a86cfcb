import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnMove } from 'gemfall/client';
import { headingOf } from './label.js';
import type { Group } from './move-list.js';

/** How many moves of a group are shown at first, and how many more at each asking. */
const [AT_FIRST, MORE] = [40, 200];

interface Props {
  readonly group: Group;
  readonly titled: boolean;
  readonly choose: ((move: OwnMove, click: MouseEvent) => void) | undefined;
}

export function MoveGroup({ group: { type, entries }, titled, choose }: Props): JSX.Element {
  const [wanted, setWanted] = useState(AT_FIRST);
  const title = type === null ? undefined : headingOf(type);
  return (
    <div class="move-group" role="group" aria-label={title}>
      {titled && title && <h3>{title}</h3>}
      {entries.slice(0, wanted).map(({ move, text }, index) => (
        <button
          key={index}
          class="button"
          aria-disabled={!choose}
          onClick={(click) => choose?.(move, click)}
        >
          <bdi>
            {text
              .split(/(?<=,)( )/)
              .map((phrase, place) => (place % 2 ? phrase : <span key={place}>{phrase}</span>))}
          </bdi>
        </button>
      ))}
      {entries.length > wanted && (
        <button class="button quiet" onClick={() => setWanted(wanted + MORE)}>
          Show more ({entries.length - wanted} left)
        </button>
      )}
    </div>
  );
}
