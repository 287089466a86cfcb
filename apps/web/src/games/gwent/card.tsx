import type { JSX } from 'preact';
import type { GameInfo, Schemas } from 'gemfall/client';
import { printable } from '#narration';
import { strengthStory, titleOf } from '#narration/gwent';
import { Crystal } from '../../art/crystal.js';
import { usePress } from '../../cards/use-press.js';
import { Icon } from './icon.js';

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

interface Props {
  readonly card: Card;
  /** In a hand, in a row, or in the weather slot. */
  readonly form: 'full' | 'token' | 'chip';
  readonly inspect: Inspect;
  readonly onPlay?: (() => void) | undefined;
}

export function CardButton({ card, form, inspect, onPlay }: Props): JSX.Element {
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
