import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { matchLink } from '../ui/route.js';
import { forgedMatches } from './forgeries.js';

const dismissed = new Set<string>();

/**
 * Follows a player who has gone on, as a tournament makes them, before they could read a verdict.
 * It looks only when a page opens, so that it moves nothing.
 */
export function Alarms({ here }: { here: string }): JSX.Element {
  const [ids, setIds] = useState(() => forgedMatches().filter((id) => !dismissed.has(id)));
  const dismiss = (id: string): void => {
    dismissed.add(id);
    setIds(ids.filter((one) => one !== id));
  };
  return (
    <>
      {ids.map((id) => (
        <p key={id} role="alert" class="refusal alarm">
          {id === here ? (
            'This match does not fit what the server promised. The evidence is on its end screen.'
          ) : (
            <>
              A match has failed its proof.{' '}
              <a href={matchLink(id)}>See why, and save the evidence</a>.
            </>
          )}{' '}
          <button class="plain" onClick={() => dismiss(id)}>
            Dismiss
          </button>
        </p>
      ))}
    </>
  );
}
