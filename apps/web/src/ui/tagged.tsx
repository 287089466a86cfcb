import type { JSX } from 'preact';
import { printable, tagOf } from '#narration';

/** A player's name, where it matters which of its bearers is meant. */
export function Tagged({ id, name }: { id?: string; name: string }): JSX.Element {
  return (
    <>
      <bdi>{printable(name)}</bdi>
      {id !== undefined && (
        <>
          {' '}
          <span class="id-tag">{tagOf(id)}</span>
        </>
      )}
    </>
  );
}
