import type { Fault } from '#match';
import type { Faction } from '../card.js';
import { BUDGET, NEUTRAL } from '../catalogue/catalogue.js';
import type { Entry } from './entry.js';
import { under } from './finding.js';
import type { LeaderFinding } from './leader.js';

/** What would keep a deck from being ranked even if it could be played. */
export function rankingFaults(
  faction: Faction | null,
  leader: LeaderFinding,
  entries: readonly Entry[],
): Fault[] {
  return [
    ...leaderFaults(faction, leader),
    ...entries.flatMap((entry, index) =>
      under(['cards', index], [...originFaults(faction, entry), ...copyFaults(entries, index)]),
    ),
    ...budgetFaults(entries),
  ];
}

function leaderFaults(faction: Faction | null, leader: LeaderFinding): Fault[] {
  if (!faction || !leader.value || leader.faction === faction.id) return [];
  const detail = `must be one of the catalogue's leaders of ${faction.name} in a ranked deck`;
  return [{ path: ['leader'], detail }];
}

function originFaults(faction: Faction | null, { isOwn, listed }: Entry): Fault[] {
  if (isOwn) return [{ path: [], detail: 'must be a catalogue card in a ranked deck' }];
  if (!faction || !listed || [faction.id, NEUTRAL].includes(listed.faction)) return [];
  const detail = `must be neutral or of ${faction.name} in a ranked deck, which ${listed.name} is not`;
  return [{ path: ['card'], detail }];
}

/** A card may be listed more than once. The fault is put at the last of its entries. */
function copyFaults(entries: readonly Entry[], index: number): Fault[] {
  const listed = entries[index]?.listed;
  if (!listed || entries.findLastIndex((entry) => entry.listed === listed) !== index) return [];
  const copies = entries
    .filter((entry) => entry.listed === listed)
    .reduce((sum, { count }) => sum + (count ?? 1), 0);
  if (copies <= listed.copies) return [];
  const detail = `makes ${copies} copies of ${listed.name}, but a ranked deck has at most ${listed.copies}`;
  return [{ path: ['count'], detail }];
}

function budgetFaults(entries: readonly Entry[]): Fault[] {
  const strength = entries.reduce(
    (sum, { value }) => sum + (value?.type === 'unit' ? value.strength * value.count : 0),
    0,
  );
  if (strength <= BUDGET) return [];
  const detail = `must have a total strength within the budget of ${BUDGET} in a ranked deck, but has ${strength}`;
  return [{ path: ['cards'], detail }];
}
