import type { Schemas } from '#client';
import { type Cast, counted, does } from '../cast.js';
import { printable } from '../printable.js';

export function narrateGwent({ type, data }: Schemas['GwentEvent'], cast: Cast): string | null {
  switch (type) {
    case 'RoundStarted':
      return `Round ${data.round} begins.`;
    case 'CardsDrawn':
      return `${does(cast, data.seat, 'draw')} ${counted(data.count, 'card')}.`;
    case 'CardPlayed':
      return `${does(cast, data.seat, 'play')} ${printable(data.card.name)} (${traitsOf(data.card)}).`;
    case 'WeatherCleared':
      return data.cardIds.length > 0 ? 'The weather clears.' : 'The sky was already clear.';
    case 'PlayerPassed':
      return `${does(cast, data.seat, 'pass')}${data.automatic ? ', with no cards left' : ''}.`;
    case 'RoundEnded':
      return roundResult(data, cast);
    case 'GemLost':
      return `${does(cast, data.seat, 'lose')} a gem: ${data.gemsLeft} left.`;
    default:
      return null;
  }
}

/** An effect or a row as a person reads it: "Tight bond" for `tight-bond`. */
export function titleOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

/** "melee 4, Tight bond", or "weather, Biting frost". An effect that names the card is left out. */
export function traitsOf(card: Schemas['GwentCard']): string {
  const body = card.type === 'unit' ? `${card.row} ${card.strength}` : 'weather';
  const effects = card.effects
    .map(titleOf)
    .filter((title) => title.toLowerCase() !== card.name.toLowerCase());
  return [body, ...effects].join(', ');
}

export function roundResult(
  { round, totals, winner }: Schemas['GwentState']['rounds'][number] & { round: number },
  cast: Cast,
): string {
  const score = `${Math.max(...totals)} to ${Math.min(...totals)}`;
  if (winner === null) return `Round ${round} is tied, ${score}.`;
  return `${does(cast, winner, 'win')} round ${round}, ${score}.`;
}

/** How a unit's strength came about: "printed 4, then 5 by Lantern Bearer (Morale boost)". */
export function strengthStory(
  unit: Schemas['GwentPlacedUnit'],
  state: Schemas['GwentState'],
): string {
  const sources = [state.weather, ...state.sides.flatMap(({ rows }) => rows[unit.row].units)];
  const steps = unit.modifiers.map(({ effect, sourceId, strength }) => {
    const source = sources.find((card) => card?.id === sourceId);
    const cause =
      sourceId === unit.id
        ? `its own ${titleOf(effect)}`
        : `${printable(source?.name ?? '')} (${titleOf(effect)})`;
    return `then ${strength} by ${cause}`;
  });
  return [`printed ${unit.strength}`, ...steps].join(', ');
}
