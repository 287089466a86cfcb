import type { Schemas } from '#client';
import { type Cast, counted, does } from './cast.js';
import { printable } from './printable.js';
import type { Told } from './told.js';

export function narrateGwent({ type, data }: Told, cast: Cast): string | null {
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
      return 'totals' in data ? roundResult(data, cast) : null;
    case 'GemLost':
      return `${does(cast, data.seat, 'lose')} a gem: ${data.gemsLeft} left.`;
    default:
      return null;
  }
}

/** "melee 4, tight-bond", or "weather, biting-frost". */
export function traitsOf(card: Schemas['GwentCard']): string {
  const body = card.type === 'unit' ? `${card.row} ${card.strength}` : 'weather';
  return [body, ...card.effects].join(', ');
}

export function roundResult(
  { round, totals, winner }: Schemas['GwentState']['rounds'][number] & { round: number },
  cast: Cast,
): string {
  const score = `${Math.max(...totals)} to ${Math.min(...totals)}`;
  if (winner === null) return `Round ${round} is tied, ${score}.`;
  return `${does(cast, winner, 'win')} round ${round}, ${score}.`;
}

/** How a unit's strength came about: "printed 4, then 5 by morale-boost of Lantern Bearer". */
export function strengthStory(
  unit: Schemas['GwentPlacedUnit'],
  state: Schemas['GwentState'],
): string {
  const sources = [state.weather, ...state.sides.flatMap(({ rows }) => rows[unit.row].units)];
  const steps = unit.modifiers.map(({ effect, sourceId, strength }) => {
    const source = sources.find((card) => card?.id === sourceId);
    const cause =
      sourceId === unit.id ? `its own ${effect}` : `${printable(source?.name ?? '')} (${effect})`;
    return `then ${strength} by ${cause}`;
  });
  return [`printed ${unit.strength}`, ...steps].join(', ');
}
