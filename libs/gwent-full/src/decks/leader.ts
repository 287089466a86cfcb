import { z } from 'zod';
import { check } from '#match';
import { type Leader, leaderSchema } from '../card.js';
import { LEADERS } from '../catalogue/catalogue.js';
import { abilityNamed } from '../leaders/registry.js';
import { ABILITY_NAMES } from '../names.js';
import { ROWS } from '../row.js';
import { effectsOn } from './effect-kinds.js';
import { faulty, type Finding, sound } from './finding.js';
import { suggestionFor } from './misspelt.js';
import { nameSchema } from './own-card.js';

export const ownLeaderSchema = z
  .strictObject({
    name: nameSchema,
    ability: z.enum(ABILITY_NAMES),
    row: z.enum(ROWS).optional(),
    weather: z.enum(effectsOn('weather')).optional(),
  })
  .refine(({ ability, row }) => row !== undefined || !abilityNamed(ability).needsRow, {
    path: ['row'],
    error: 'is required with this ability',
  })
  .meta({ id: 'GwentFullOwnLeader' });

/** `faction` is null for a leader that is not the catalogue's. */
export type LeaderFinding = Finding<Leader> & { readonly faction: string | null };

export function readLeader(json: unknown): LeaderFinding {
  if (typeof json === 'object') {
    const checked = check(ownLeaderSchema, json);
    return {
      ...('faults' in checked ? faulty(checked.faults) : sound(checked.value)),
      faction: null,
    };
  }
  const listed = LEADERS.find(({ id }) => id === json);
  if (listed) return { ...sound(leaderSchema.parse(listed)), faction: listed.faction };
  const choice = `must be one of the catalogue's leaders${suggestionFor(json, LEADERS)}, or a leader of your own`;
  const detail = json === undefined ? `is required, and ${choice}` : choice;
  return { ...faulty([{ path: [], detail }]), faction: null };
}
