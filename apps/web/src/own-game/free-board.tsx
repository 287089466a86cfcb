import type { JSX } from 'preact';
import type { OwnMatch } from 'gemfall/client';
import { printableLines } from '#narration';
import { ViewLayout } from './view-layout.js';

/** Its size sets that of its letters, so that it fills the board. */
function Drawing({ text }: { text: string }): JSX.Element {
  const lines = printableLines(text);
  const columns = lines.reduce((widest, { length }) => Math.max(widest, length), 1);
  return <pre style={{ '--columns': columns, '--lines': lines.length }}>{lines.join('\n')}</pre>;
}

/** The game's drawing, or else its view. It scrolls in a box of one size, so the moves stay put. */
export function FreeBoard({ match: { drawing, state } }: { match: OwnMatch }): JSX.Element {
  return (
    <div class="panel free-board" role="region" aria-label="Board" tabIndex={0}>
      {typeof drawing === 'string' ? <Drawing text={drawing} /> : <ViewLayout view={state} />}
    </div>
  );
}
