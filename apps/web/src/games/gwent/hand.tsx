import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Move, Schemas } from 'gemfall/client';
import { CardButton, type Inspect } from './card.js';

interface Props {
  readonly label: string;
  readonly cards: readonly Schemas['GwentCard'][];
  readonly inspect: Inspect;
  /** Only for the hand that is being played. */
  readonly turn?: {
    readonly moves: readonly Schemas['GwentMove'][];
    readonly onMove: ((move: Move) => void) | undefined;
  };
}

/** The arrow keys go round the hand, so Pass is one press to the left. */
function moveFocus({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const buttons = Array.from(currentTarget.querySelectorAll('button'));
  const place = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(key === 'ArrowRight' ? (place + 1) % buttons.length : Math.max(place, 0) - 1)?.focus();
}

export function Hand({ label, cards, inspect, turn }: Props): JSX.Element {
  const hand = useRef<HTMLDivElement>(null);
  const { moves = [], onMove } = turn ?? {};
  const maker = (move: Move | undefined): (() => void) | undefined =>
    move && onMove && (() => onMove(move));
  const pass = maker(moves.find(({ type }) => type === 'pass'));

  // A card that is played takes the keyboard's focus with it, so the hand takes it back.
  useEffect(() => {
    if (turn && document.activeElement === document.body)
      hand.current?.focus({ preventScroll: true });
  }, [cards.length, onMove === undefined]);

  return (
    <div
      ref={hand}
      class={`hand ${turn ? 'held' : ''}`}
      role="group"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={moveFocus}
    >
      {cards.map((card) => (
        <CardButton
          key={card.id}
          card={card}
          form={turn ? 'full' : 'token'}
          inspect={inspect}
          onPlay={maker(moves.find((move) => move.type === 'play' && move.cardId === card.id))}
        />
      ))}
      {!turn && <small class="hint">{cards.length > 0 ? 'In hand' : 'No cards in hand'}</small>}
      {turn && (
        <button
          class="button pass"
          aria-disabled={!pass}
          onClick={({ detail }) => detail < 2 && pass?.()}
        >
          Pass
        </button>
      )}
    </div>
  );
}
