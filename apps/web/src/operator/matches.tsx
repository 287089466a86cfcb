import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { AnyMatch, GameInfo, GemfallClient, Schemas } from 'gemfall/client';
import { Tagged } from '../ui/tagged.js';
import { Finder } from './finder.js';
import { ModeratedMatch } from './moderated-match.js';

interface Props {
  readonly operator: GemfallClient<AnyMatch>;
  readonly games: readonly GameInfo[];
  /** Whose matches to show, if not everyone's. */
  readonly player: Schemas['PlayerEntry'] | undefined;
  readonly changes: number;
  readonly onEveryone: () => void;
}

export function Matches({ operator, games, player, changes, onEveryone }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // On a narrow screen this list is far below the button that was pressed.
  useEffect(() => player && heading.current?.focus(), []);
  return (
    <section class="panel" aria-label="Matches">
      <h2 ref={heading} tabIndex={-1}>
        Matches
        {player && (
          <>
            {' '}
            of <Tagged {...player} />
          </>
        )}
      </h2>
      {player && (
        <button class="button quiet" onClick={onEveryone}>
          Show everyone's
        </button>
      )}
      <Finder
        label="Its link, id or label, or a player's tag"
        find={(search, page) =>
          operator.list({ ...page, scope: 'all', player: player?.id, search })
        }
        changes={changes}
      >
        {(match) => (
          <ModeratedMatch key={match.id} found={match} operator={operator} games={games} />
        )}
      </Finder>
    </section>
  );
}
