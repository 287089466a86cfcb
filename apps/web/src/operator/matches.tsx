import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { AnyMatch, GameInfo, GemfallClient, Schemas } from 'gemfall/client';
import { printable } from '#narration';
import { isRefusal } from '../ui/refusal.js';
import { Finder } from './finder.js';
import { type ListedMatch, ModeratedMatch } from './moderated-match.js';

interface Props {
  readonly operator: GemfallClient<AnyMatch>;
  readonly games: readonly GameInfo[];
  /** Whose matches to show, if not everyone's. */
  readonly player: Schemas['PlayerEntry'] | undefined;
  readonly changes: number;
  readonly onEveryone: () => void;
}

const MATCH_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

export function Matches({ operator, games, player, changes, onEveryone }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // On a narrow screen this list is far below the button that was pressed.
  useEffect(() => player && heading.current?.focus(), []);

  const find = async (
    text: string,
    page: object,
  ): Promise<{ items: readonly ListedMatch[]; next: string | null }> => {
    const listed = (): ReturnType<typeof find> =>
      operator.list({ ...page, scope: 'all', player: player?.id, label: text || undefined });
    const id = MATCH_ID.exec(text)?.[0];
    if (id === undefined) return listed();
    try {
      return { items: [await operator.read(id)], next: null };
    } catch (error) {
      if (isRefusal(error, 'not-found')) return listed();
      throw error;
    }
  };
  return (
    <section class="panel" aria-label="Matches">
      <h2 ref={heading} tabIndex={-1}>
        Matches
        {player && (
          <>
            {' '}
            of <bdi>{printable(player.name)}</bdi>
          </>
        )}
      </h2>
      {player && (
        <button class="button quiet" onClick={onEveryone}>
          Show everyone's
        </button>
      )}
      <Finder label="A match's link, or its label" maxLength={200} find={find} changes={changes}>
        {(match) => (
          <ModeratedMatch key={match.id} found={match} operator={operator} games={games} />
        )}
      </Finder>
    </section>
  );
}
