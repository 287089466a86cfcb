import type { ComponentChildren, JSX } from 'preact';
import { Crystal } from '../art/crystal.js';
import { useTitle } from './use-title.js';

interface Props {
  readonly heading: string;
  /** The name that picks a crystal to show on top. */
  readonly crystal?: string;
  readonly children: ComponentChildren;
}

/** A page that says one thing. Its heading is the tab's title too. */
export function Notice({ heading, crystal, children }: Props): JSX.Element {
  useTitle(heading);
  return (
    <section class="panel notice">
      {crystal !== undefined && <Crystal name={crystal} />}
      <h1>{heading}</h1>
      {children}
    </section>
  );
}

export function BackToStart({ label = 'Back to the start' }: { label?: string }): JSX.Element {
  return (
    <a class="button" href="#/">
      {label}
    </a>
  );
}
