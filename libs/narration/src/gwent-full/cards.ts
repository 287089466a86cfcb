import type { Schemas } from '#client';
import { titleOf } from '../gwent/events.js';
import { printable } from '../printable.js';

type Card = Schemas['GwentFullCard'];

/** A card's effects by their titles. One that names the card is left out. */
export function effectsOf({ name, effects }: Pick<Card, 'name' | 'effects'>): string[] {
  return effects.map(titleOf).filter((title) => title.toLowerCase() !== name.toLowerCase());
}

/** "agile 4, Medic", or "special, Horn". */
export function traitsOf(card: Card): string {
  const body = card.type === 'unit' ? `${card.row} ${card.strength}` : card.type;
  return [body, ...effectsOf(card)].join(', ');
}

/** "Pikeman (melee 4, Tight bond)". */
export function inFull(card: Card): string {
  return `${printable(card.name)} (${traitsOf(card)})`;
}

/** "Peek", "Horn, siege row", or "Call weather, Biting frost". */
export function abilityOf({ ability, row, weather }: Schemas['GwentFullLeader']): string {
  return [titleOf(ability), row && `${row} row`, weather && titleOf(weather)]
    .filter((part) => part !== undefined)
    .join(', ');
}

/** How a unit's strength came about: "printed 4, then 8 by Bugler (Horn)". */
export function strengthStory(
  unit: Schemas['GwentFullPlacedCard'],
  { weather, sides }: Schemas['GwentFullState'],
): string {
  if (unit.type !== 'unit') return 'counts 0';
  const rows = sides.flatMap((side) => Object.values(side.rows));
  const sources = [...weather, ...rows.flatMap(({ slot, units }) => [slot, ...units])];
  const steps = unit.modifiers.map(({ effect, sourceId, strength }) => {
    if (sourceId === unit.id) return `then ${strength} by its own ${titleOf(effect)}`;
    const name = sources.find((card) => card?.id === sourceId)?.name ?? 'a leader';
    return `then ${strength} by ${printable(name)} (${titleOf(effect)})`;
  });
  return [`printed ${unit.strength}`, ...steps].join(', ');
}
