import type { MatchOf, Schemas } from '#client';
import { type Cast, counted, does } from '../cast.js';
import type { Narrator, Told } from '../narrate.js';

export const rpslsNarrator: Narrator = {
  tell: narrateRpsls,
  terms: ({ rounds = 0 }: MatchOf<'rpsls'>['options']) => [counted(rounds, 'round')],
};

function narrateRpsls({ type, data }: Told, cast: Cast): string | null {
  if (type === 'ShapeThrown')
    return `${does(cast, data.seat, 'throw')}${data.shape ? ` ${data.shape}` : ', unseen'}.`;
  return type === 'RoundEnded' && 'shapes' in data ? throwResult(data, cast) : null;
}

export function throwResult(
  { round, shapes, winner, verdict }: Schemas['RpslsState']['rounds'][number] & { round: number },
  cast: Cast,
): string {
  if (winner === null) return `Round ${round} is tied: both threw ${shapes[0]}.`;
  return `${does(cast, winner, 'win')} round ${round}: ${verdict ?? ''}.`;
}
