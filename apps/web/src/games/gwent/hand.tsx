import type { JSX } from 'preact';
import type { Schemas } from 'gemfall/client';
import { useHandKeys } from '../../cards/use-hand-keys.js';
import { CardButton, type Inspect } from './card.js';

interface Props {
  readonly label: string;
  readonly cards: readonly Schemas['GwentCard'][];
  readonly inspect: Inspect;
  /** Only for the hand that is being played. */
  readonly turn?: {
    readonly moves: readonly Schemas['GwentMove'][];
    readonly onMove: ((move: Schemas['GwentMove']) => void) | undefined;
  };
}

export function Hand({ label, cards, inspect, turn }: Props): JSX.Element {
  const { hand, onKeyDown } = useHandKeys(turn !== undefined);
  const { moves = [], onMove } = turn ?? {};
  const maker = (move: Schemas['GwentMove'] | undefined): (() => void) | undefined =>
    move && onMove && (() => onMove(move));
  const pass = maker(moves.find(({ type }) => type === 'pass'));

  return (
    <div
      ref={hand}
      class={`hand ${turn ? 'held' : ''}`}
      role="group"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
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
          Pass <small>this round</small>
        </button>
      )}
    </div>
  );
}
