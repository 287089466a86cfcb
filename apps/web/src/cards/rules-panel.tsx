import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AnyMatch, GameInfo } from 'gemfall/client';
import { browserStorage } from '../ui/storage.js';
import './rules-panel.css';

/** Unfolds the rules and goes to them, since on a phone they lie below the screen. */
export function showRules(): void {
  const rules = document.querySelector<HTMLDetailsElement>('.how-to-play');
  if (!rules) return;
  rules.open = true;
  rules.querySelector('summary')?.focus({ preventScroll: true });
  rules.scrollIntoView({ block: 'nearest' });
}

interface Props {
  readonly game: GameInfo;
  readonly match: AnyMatch | undefined;
  readonly children: ComponentChildren;
}

/** The rules in brief. In a live match they are open until folded, or until one is played out. */
export function RulesPanel({ game, match, children }: Props): JSX.Element {
  const learned = `gemfall.learned.${game.id}`;
  const [open, setOpen] = useState(match !== undefined && browserStorage.get(learned) === null);
  const playedOut = match?.result?.reason === 'played' && match.you !== null;
  useEffect(() => {
    if (playedOut) browserStorage.set(learned, 'yes');
  }, [playedOut, learned]);

  return (
    <details
      class="panel how-to-play"
      open={open}
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        if (!currentTarget.open) browserStorage.set(learned, 'yes');
      }}
    >
      <summary>How to play</summary>
      {children}
    </details>
  );
}
