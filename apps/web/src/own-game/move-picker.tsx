import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OwnMatch, OwnMove } from 'gemfall/client';
import { counted, describeMove, printable } from '#narration';
import { capitalised } from '../ui/capitalised.js';
import { headingOf } from './view-layout.js';

interface Entry {
  readonly move: OwnMove;
  readonly text: string;
  readonly words: readonly string[];
}

interface Group {
  /** Null for the moves that are each the only one of their type. */
  readonly type: string | null;
  readonly entries: readonly Entry[];
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/-?\d+|[^\s\d,:;()]+/g) ?? [];

/** A game's own words are left as they are, since "b4" is not "B4". */
function entryOf(move: OwnMove, ownWords: string | undefined): Entry {
  const text = ownWords === undefined ? capitalised(describeMove(move)) : printable(ownWords);
  return { move, text, words: wordsIn(text) };
}

/** A number is found whole, so that 1 does not find 12. A word is found by its start. */
const fits = (word: string, term: string): boolean =>
  /\d/.test(term) ? word === term : word.startsWith(term);

/** Those that have the terms in the order typed, so that "3 4" is not "4 3". Failing that, in any. */
function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const terms = wordsIn(query);
  const inOrder = entries.filter(({ words }) => {
    const found = words.reduce((count, word) => {
      const term = terms[count];
      return term !== undefined && fits(word, term) ? count + 1 : count;
    }, 0);
    return found === terms.length;
  });
  if (inOrder.length > 0) return inOrder;
  return entries.filter(({ words }) =>
    terms.every((term) => words.some((word) => fits(word, term))),
  );
}

/** By type. A lone move, such as a pass, comes first, where a long group cannot bury it. */
function groupsOf(entries: readonly Entry[]): Group[] {
  const byType = [...Map.groupBy(entries, ({ move }) => move.type)];
  const lone = byType.flatMap(([, group]) => (group.length === 1 ? group : []));
  const others = byType.filter(([, group]) => group.length > 1);
  return [
    ...(lone.length > 0 ? [{ type: null, entries: lone }] : []),
    ...others.map(([type, group]) => ({ type, entries: group })),
  ];
}

/** How many moves of a group are shown at first, and how many more at each asking. */
const [AT_FIRST, MORE] = [40, 200];

interface MoveGroupProps {
  readonly group: Group;
  readonly titled: boolean;
  readonly choose: ((move: OwnMove, click: MouseEvent) => void) | undefined;
}

function MoveGroup({ group: { type, entries }, titled, choose }: MoveGroupProps): JSX.Element {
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

/** More moves than this can be searched. */
const FEW = 12;

interface MovePickerProps {
  readonly match: OwnMatch;
  readonly onMove: ((move: OwnMove) => void) | undefined;
}

/** The legal moves in words. It keeps its size, whoever is to move and however many there are. */
export function MovePicker({ match, onMove }: MovePickerProps): JSX.Element {
  const { legalMoves: moves, moveTexts } = match;
  const [query, setQuery] = useState('');
  const entries = useMemo(
    () => moves.map((move, index) => entryOf(move, moveTexts?.[index])),
    [moves],
  );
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
