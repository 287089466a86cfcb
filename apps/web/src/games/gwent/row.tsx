import type { JSX } from 'preact';
import type { Schemas } from 'gemfall/client';
import { titleOf } from '#narration/gwent';
import { CardButton, Icon, type Inspect } from './card.js';

export const ROWS = ['melee', 'ranged', 'siege'] as const;

interface Props {
  readonly row: (typeof ROWS)[number];
  readonly owner: string;
  readonly content: Schemas['GwentRow'];
  readonly inspect: Inspect;
}

export function Row({ row, owner, content: { total, units }, inspect }: Props): JSX.Element {
  // The server says which rows each kind of weather reaches.
  const inSlot: readonly string[] = inspect.state.weather?.effects ?? [];
  const weather = inspect.effects.find(
    ({ id, rows }) => inSlot.includes(id) && rows.includes(row),
  )?.id;
  return (
    <div
      class={`row ${weather ? `weathered ${weather}` : ''}`}
      role="group"
      aria-label={`${titleOf(row)} row of ${owner}, total ${total}`}
    >
      <div class="row-head" aria-hidden="true">
        <b>{total}</b>
        <small>{row}</small>
      </div>
      <div class="units">
        {units.map((unit) => (
          <CardButton key={unit.id} card={unit} form="token" inspect={inspect} />
        ))}
      </div>
      <span class="row-mark">
        <Icon name={weather ?? row} />
        {weather && <span class="unseen">Under {titleOf(weather)}</span>}
      </span>
    </div>
  );
}
