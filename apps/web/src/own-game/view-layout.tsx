import type { JSX } from 'preact';
import { labelOf, type LaidOutField, layOut, type Layout } from '#narration';
import { capitalised } from '../ui/capitalised.js';

/** "Dice left" for `diceLeft`. */
export const headingOf = (name: string): string => capitalised(labelOf(name));

const DEEPEST = 6;
const LONGEST_TEXT = 2000;
const [WIDEST_GRID, LONGEST_CELL] = [50, 40];
/** How many fields and cells are shown of a whole view. A Go board of 19 lines has 361. */
const MOST_PARTS = 3000;

/** How much may still be shown. */
interface Room {
  readonly depth: number;
  parts: number;
}

/** A view for a person to read, however large or deep it is. */
export function ViewLayout({ view }: { view: unknown }): JSX.Element {
  return <div class="view">{show(layOut(view), { depth: 0, parts: MOST_PARTS })}</div>;
}

const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

function show(layout: Layout, room: Room): JSX.Element {
  switch (layout.kind) {
    case 'text':
      return <bdi>{cut(layout.text, LONGEST_TEXT)}</bdi>;
    case 'grid':
      return grid(layout.rows, room);
    case 'fields':
      return room.depth < DEEPEST ? fields(layout.fields, room) : <small>and more within</small>;
  }
}

function fields(all: readonly LaidOutField[], room: Room): JSX.Element {
  const shown: JSX.Element[] = [];
  for (const { label, value } of all) {
    if (room.parts <= 0) break;
    // Half of what is left, so that one huge field does not hide those after it.
    const share = Math.floor(room.parts / 2);
    const inner = { depth: room.depth + 1, parts: share };
    shown.push(
      <div class={value.kind}>
        <dt>
          <bdi>{capitalised(cut(label, LONGEST_CELL))}</bdi>
        </dt>
        <dd>{show(value, inner)}</dd>
      </div>,
    );
    room.parts -= 1 + share - inner.parts;
  }
  return (
    <>
      <dl>{shown}</dl>
      {shown.length < all.length && <small>and {all.length - shown.length} more</small>}
    </>
  );
}

function grid(rows: readonly (readonly string[])[], room: Room): JSX.Element {
  const fullWidth = rows[0]?.length ?? 1;
  const width = Math.min(fullWidth, WIDEST_GRID);
  const height = Math.min(rows.length, Math.floor(room.parts / width));
  room.parts -= width * height;
  return (
    <>
      <table>
        <tbody>
          {rows.slice(0, height).map((cells, row) => (
            <tr key={row}>
              {cells.slice(0, width).map((cell, column) => (
                <td key={column}>{cut(cell, LONGEST_CELL)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(width < fullWidth || height < rows.length) && (
        <small>
          The first {height} by {width} of {rows.length} by {fullWidth}
        </small>
      )}
    </>
  );
}
