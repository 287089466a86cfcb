import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../ui/refusal.js';
import { useLoad } from '../ui/use-load.js';

interface Props<Item> {
  readonly label: string;
  readonly find: (
    text: string,
    page: { cursor?: string; limit: number },
  ) => Promise<{ items: readonly Item[]; next: string | null }>;
  /** The page is read again when this changes. */
  readonly changes?: number;
  readonly children: (item: Item) => ComponentChildren;
}

const PAGE = 10;
const LONGEST_SEARCH = 300;

/** A search field, and what it finds, a page at a time. */
export function Finder<Item>({ label, find, changes, children }: Props<Item>): JSX.Element {
  const [text, setText] = useState('');
  const [asked, setAsked] = useState({ text, cursors: new Array<string>() });
  const { cursors } = asked;
  const { value, error } = useLoad(
    () => find(asked.text, { cursor: cursors.at(-1), limit: PAGE }),
    [asked, changes],
  );
  const next = value?.next ?? null;
  const submit = (event: Event): void => {
    event.preventDefault();
    setAsked({ text: text.trim(), cursors: [] });
  };
  return (
    <>
      <form class="share" onSubmit={submit}>
        <label>
          {label}
          <input
            value={text}
            maxLength={LONGEST_SEARCH}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <button class="button">Find</button>
      </form>
      <Refusal reason={error ?? null} />
      {value?.items.length === 0 && <p role="status">None found.</p>}
      <ul>{value?.items.map(children)}</ul>
      {(next !== null || cursors.length > 0) && (
        <div class="actions">
          <button
            class="button quiet"
            aria-disabled={cursors.length === 0}
            onClick={() => setAsked({ ...asked, cursors: cursors.slice(0, -1) })}
          >
            Newer
          </button>
          <button
            class="button quiet"
            aria-disabled={next === null}
            onClick={() =>
              next !== null &&
              next !== cursors.at(-1) &&
              setAsked({ ...asked, cursors: [...cursors, next] })
            }
          >
            Older
          </button>
        </div>
      )}
    </>
  );
}
