import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OwnMove } from 'gemfall/client';
import { counted } from '#narration';
import { MoveGroup } from './move-group.js';
import { entryOf, groupsOf, search } from './move-list.js';

/** More moves than this can be searched. */
const FEW = 12;

interface Props {
  readonly moves: readonly OwnMove[];
  readonly onMove: ((move: OwnMove) => void) | undefined;
}

/** The legal moves in words. It keeps its size, whoever is to move and however many there are. */
export function MovePicker({ moves, onMove }: Props): JSX.Element {
  const [query, setQuery] = useState('');
  const entries = useMemo(() => moves.map(entryOf), [moves]);
  const searchable = moves.length > FEW;
  const found = searchable ? search(entries, query) : entries;
  const groups = groupsOf(found);

  // A move takes its button away. The picker holds the focus, and hands it on to a keyboard.
  const picker = useRef<HTMLElement>(null);
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    if (onMove && byKeyboard.current && document.activeElement === picker.current)
      picker.current?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  }, [moves, onMove === undefined]);
  const choose = (move: OwnMove, { detail }: MouseEvent): void => {
    // The second half of a double click would land on a move of the next turn.
    if (detail > 1) return;
    byKeyboard.current = detail === 0;
    picker.current?.focus({ preventScroll: true });
    onMove?.(move);
  };
  useLayoutEffect(() => setQuery(''), [JSON.stringify(moves)]);

  return (
    <section
      ref={picker}
      class="panel move-picker"
      aria-label="Your moves"
      tabIndex={-1}
      // A key that is held down makes one move, and not one in every turn.
      onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
    >
      {searchable && (
        <label>
          <span>
            Find a move{' '}
            <span role="status">
              ({query && `${found.length} of `}
              {counted(moves.length, 'move')})
            </span>
          </span>
          <input
            type="search"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        </label>
      )}
      <div class="move-groups">
        {moves.length === 0 && <p class="hint">Your moves are listed here when it is your turn.</p>}
        {moves.length > 0 && found.length === 0 && <p class="hint">No move has those words.</p>}
        {groups.map((group) => (
          <MoveGroup
            key={group.type ?? 0}
            group={group}
            titled={groups.length > 1}
            choose={onMove && choose}
          />
        ))}
      </div>
    </section>
  );
}
