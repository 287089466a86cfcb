import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { Refusal } from '../ui/refusal.js';
import { usePolling } from '../ui/use-polling.js';
import type { List } from './lists.js';
import { MatchRow } from './match-row.js';

const AT_FIRST = 10;
const MORE = 50;

interface Props {
  readonly title: string;
  /** Without this, the list is not shown while it is empty. */
  readonly empty?: string;
  readonly list: List;
  readonly games: readonly GameInfo[];
  /** Keeps the height that it has once loaded, and scrolls, so that nothing below it moves. */
  readonly steady?: boolean;
  readonly children?: ComponentChildren;
}

export function MatchList({
  title,
  empty,
  list,
  games,
  steady,
  children,
}: Props): JSX.Element | null {
  const [wanted, setWanted] = useState(AT_FIRST);
  const { value: listing, error } = usePolling(
    { read: async () => ({ ...(await list(wanted)), wanted }) },
    [wanted],
  );
  const isLoading = !listing && error === undefined;
  const panel = useRef<HTMLElement>(null);
  // Only the first answer and Show more give a new height.
  const asked = listing?.wanted;
  useLayoutEffect(() => {
    if (!steady || !panel.current || asked === undefined) return;
    panel.current.style.height = '';
    panel.current.style.height = `${panel.current.getBoundingClientRect().height}px`;
  }, [asked]);
  if (empty === undefined && !listing?.matches.length && error === undefined) return null;
  return (
    <section
      ref={panel}
      class={steady ? 'panel steady' : 'panel'}
      aria-label={title}
      aria-busy={isLoading}
    >
      <h2>{title}</h2>
      {isLoading && <p class="hint">Loading…</p>}
      {listing?.matches.length === 0 && <p class="hint">{empty}</p>}
      <ul class="matches">
        {listing?.matches.map((match) => (
          <MatchRow key={match.id} match={match} games={games} />
        ))}
      </ul>
      {listing?.hasMore && (
        <button class="button quiet" onClick={() => setWanted(wanted + MORE)}>
          Show more
        </button>
      )}
      <Refusal reason={error ?? null} />
      {children}
    </section>
  );
}
