import type { JSX } from 'preact';
import { counted } from '#narration';
import { Icon } from '../ui/art.js';
import './gems.css';

/** How many places for gems are drawn. An empty one is an outline. */
const SETTINGS = 2;

export function Gems({ count }: { count: number }): JSX.Element {
  return (
    <span class="gems" role="img" aria-label={counted(count, 'gem')}>
      {Array.from({ length: Math.max(count, SETTINGS) }, (_, index) => (
        <span key={index} class={index < count ? 'held' : 'lost'}>
          <Icon name="gem" />
        </span>
      ))}
    </span>
  );
}
