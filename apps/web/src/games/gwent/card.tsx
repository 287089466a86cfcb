import type { JSX } from 'preact';
import type { GameInfo, Schemas } from 'gemfall/client';
import { printable } from '#narration';
import { strengthStory, titleOf } from '#narration/gwent';
import { usePress } from '../../cards/card-input.js';
import { Crystal, iconsOf } from '../../ui/art.js';

export const Icon = iconsOf({
  melee: 'M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7 17l-4 4',
  ranged: 'M6 3c9 2 13 6 15 15zM3 21 17 7m0 0h-4m4 0v4M3 17h4v4',
  siege: 'M5 21V10L4 9V4h3v2h3V4h4v2h3V4h3v5l-1 1v11zM10 21v-4a2 2 0 0 1 4 0v4',
  'morale-boost': 'M6 22V3m0 1h13l-3 4.5L19 13H6',
  'tight-bond': 'M9 7a5 5 0 1 0 0 10A5 5 0 0 0 9 7zm6 0a5 5 0 1 0 0 10 5 5 0 0 0 0-10z',
  'biting-frost': 'M12 2v20M3.5 7l17 10m0-10-17 10M9 4l3 3 3-3M9 20l3-3 3 3',
  'impenetrable-fog': 'M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0',
  'torrential-rain':
    'M7 14a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10 1 3.5 3.5 0 0 1 0 7zm1 3-1 4m6-4-1 4m6-4-1 4',
  'clear-weather':
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10 2 2M5 19l2-2M17 7l2-2',
});

export type Card = Schemas['GwentCard'] | Schemas['GwentPlacedUnit'];

/** What a card needs in order to explain itself. */
export interface Inspect {
  readonly state: Schemas['GwentState'];
  readonly effects: GameInfo['effects'];
  readonly shownId: string | undefined;
  readonly show: (cardId: string) => void;
}

/** Sentences on a card's strength and effects. */
export function explain(card: Card, { state, effects }: Inspect): string[] {
  const does = card.effects.map(
    (effect) => `${titleOf(effect)}: ${effects.find(({ id }) => id === effect)?.description ?? ''}`,
  );
  if (card.type === 'weather') return does;
  const story =
    'modifiers' in card && card.modifiers.length > 0 ? `: ${strengthStory(card, state)}` : '';
  return [`${titleOf(card.row)}, strength ${strengthOf(card)}${story}.`, ...does];
}

function strengthOf(unit: Schemas['GwentUnit'] | Schemas['GwentPlacedUnit']): number {
  return 'currentStrength' in unit ? unit.currentStrength : unit.strength;
}

interface CardButtonProps {
  readonly card: Card;
  /** In a hand, in a row, or in the weather slot. */
  readonly form: 'full' | 'token' | 'chip';
  readonly inspect: Inspect;
  readonly onPlay?: (() => void) | undefined;
}

export function CardButton({ card, form, inspect, onPlay }: CardButtonProps): JSX.Element {
  const press = usePress(inspect.shownId === card.id, () => inspect.show(card.id), onPlay);
  const change = card.type === 'unit' ? Math.sign(strengthOf(card) - card.strength) : 0;
  return (
    <button
      class={`card ${form} ${card.type} ${onPlay ? 'playable' : ''} ${inspect.shownId === card.id ? 'shown' : ''}`}
      data-card={card.id}
      {...press}
    >
      <span class="unseen">
        {onPlay && 'Play '}
        {printable(card.name)}. {explain(card, inspect).join(' ')}
      </span>
      {card.type === 'unit' ? (
        <>
          <span
            aria-hidden="true"
            class={`strength ${['weakened', '', 'boosted'][change + 1] ?? ''}`}
          >
            {strengthOf(card)}
            {['▼', '', '▲'][change + 1]}
          </span>
          <Crystal name={card.name} />
        </>
      ) : (
        <span class="emblem">
          <Icon name={card.effects[0] ?? ''} />
        </span>
      )}
      <bdi aria-hidden="true" class="name">
        {printable(card.name)}
      </bdi>
      <span class="marks">
        {card.type === 'unit' && form === 'full' && <Icon name={card.row} />}
        {card.effects.slice(card.type === 'unit' ? 0 : 1).map((effect) => (
          <Icon key={effect} name={effect} />
        ))}
      </span>
      {form === 'full' && (
        <small aria-hidden="true">{card.type === 'unit' ? card.row : 'weather'}</small>
      )}
    </button>
  );
}
