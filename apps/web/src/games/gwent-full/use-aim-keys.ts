import { useLayoutEffect } from 'preact/hooks';
import type { Turn } from './use-turn.js';

/** Once a card is lifted by keyboard, the arrow keys go round its targets, and Escape puts it back. */
export function useAimKeys(
  table: { current: HTMLElement | null },
  { liftedId, putBack }: Turn,
): (event: KeyboardEvent) => void {
  const all = (selector: string): HTMLElement[] =>
    Array.from(table.current?.querySelectorAll<HTMLElement>(selector) ?? []);

  useLayoutEffect(() => {
    if (all('.lifted:focus-visible').length > 0) all('.target')[0]?.focus();
  }, [liftedId]);

  return (event) => {
    if (event.key === 'Escape') {
      all('.lifted')[0]?.focus();
      putBack();
    }
    const targets = all('.target');
    const place = targets.findIndex((target) => target === event.target);
    if (place === -1) return;
    // The key that lifted the card may still be down.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const step = event.key === 'ArrowRight' || event.key === 'ArrowDown' ? 1 : -1;
    targets.at((place + step) % targets.length)?.focus();
  };
}
