import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { Refusal } from '../ui/refusal.js';
import { useFresh } from '../ui/use-fresh.js';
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
  readonly children?: ComponentChildren;
}

export function MatchList({ title, empty, list, games, children }: Props): JSX.Element | null {
  const [wanted, setWanted] = useState(AT_FIRST);
  const { value: listing, error } = useFresh(() => list(wanted), [wanted]);
  if (empty === undefined && !listing?.matches.length && error === undefined) return null;
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {!listing && error === undefined && <p class="hint">Loading…</p>}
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
