import type { DeckEntry } from './deck.js';
import type { EffectName } from './effects/registry.js';
import type { Row } from './row.js';

function unit(
  count: number,
  name: string,
  row: Row,
  strength: number,
  ...effects: EffectName[]
): DeckEntry {
  return { name, type: 'unit', row, strength, effects, count };
}

function weather(count: number, name: string, ...effects: EffectName[]): DeckEntry {
  return { name, type: 'weather', effects, count };
}

export const DECK_IDS = ['standard', 'swarm', 'tempest'] as const;

/** Decks that a match can name. Each match stores its own copy, so these are free to change. */
export const BUILT_IN_DECKS: Readonly<
  Record<(typeof DECK_IDS)[number], { description: string; cards: DeckEntry[] }>
> = {
  standard: {
    description: 'Six units in each row, and every kind of weather.',
    cards: [
      unit(3, 'Quarry Pikeman', 'melee', 4, 'tight-bond'),
      unit(1, 'Lantern Bearer', 'melee', 2, 'morale-boost'),
      unit(1, 'Tunnel Scrapper', 'melee', 5),
      unit(1, 'Slate Warden', 'melee', 7),
      unit(2, 'Flint Slinger', 'ranged', 3, 'tight-bond'),
      unit(2, 'Moth Archer', 'ranged', 4),
      unit(1, 'Ridge Stalker', 'ranged', 6),
      unit(1, 'Beryl Marksman', 'ranged', 8),
      unit(1, 'Forge Drummer', 'siege', 1, 'morale-boost'),
      unit(1, 'Winch Keeper', 'siege', 3, 'morale-boost'),
      unit(1, 'Powder Mule', 'siege', 5),
      unit(1, 'Ore Cart Ram', 'siege', 6),
      unit(1, 'Geode Mortar', 'siege', 8),
      unit(1, 'Basalt Colossus', 'siege', 10),
      weather(2, 'Biting Frost', 'biting-frost'),
      weather(2, 'Impenetrable Fog', 'impenetrable-fog'),
      weather(1, 'Torrential Rain', 'torrential-rain'),
      weather(2, 'Clear Weather', 'clear-weather'),
    ],
  },
  swarm: {
    description: 'Weak units that multiply each other, if they meet and the sky stays clear.',
    cards: [
      unit(5, 'Cave Cricket', 'melee', 2, 'tight-bond'),
      unit(4, 'Garnet Beetle', 'melee', 3, 'tight-bond'),
      unit(2, 'Hive Piper', 'melee', 2, 'morale-boost'),
      unit(5, 'Glow Wasp', 'ranged', 2, 'tight-bond'),
      unit(2, 'Amber Queen', 'ranged', 4, 'morale-boost'),
      unit(3, 'Termite Tower', 'siege', 4, 'tight-bond'),
      weather(1, 'Torrential Rain', 'torrential-rain'),
      weather(3, 'Clear Weather', 'clear-weather'),
    ],
  },
  tempest: {
    description: 'Heavy melee units, under storms that drown the other two rows.',
    cards: [
      unit(4, 'Reef Raider', 'melee', 5),
      unit(4, 'Brine Halberdier', 'melee', 6),
      unit(3, 'Pearl Champion', 'melee', 8),
      unit(2, 'Conch Caller', 'melee', 3, 'morale-boost'),
      unit(2, 'Gull Harpooner', 'ranged', 6),
      unit(2, 'Anchor Thrower', 'siege', 7),
      weather(4, 'Sea Storm', 'impenetrable-fog', 'torrential-rain'),
      weather(1, 'Whiteout', 'biting-frost', 'impenetrable-fog', 'torrential-rain'),
      weather(3, 'Clear Weather', 'clear-weather'),
    ],
  },
};
