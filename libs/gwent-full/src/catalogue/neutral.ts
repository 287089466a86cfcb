import { type Printing, form, special, unit, weather } from './printing.js';

/** The cards that every faction may have. */
export const neutral: readonly Printing[] = [
  unit('The Grey Pilgrim', 'melee', 12, ['hero']),
  unit('Ysolde Farwalker', 'ranged', 6, ['hero', 'medic']),
  unit('The Masked Guest', 'melee', 0, ['hero', 'spy']),
  unit('Old Cinderwing', 'melee', 7, ['scorch-row']),
  unit('Wandering Piper', 'melee', 2, ['horn']),
  unit('Hedge Surgeon', 'ranged', 2, ['medic']),
  unit('Sellsword', 'agile', 5, [], { copies: 2 }),
  unit('Road Warden', 'ranged', 5, [], { copies: 2 }),
  unit('Hired Mangonel', 'siege', 5, [], { copies: 2 }),
  unit('Fire Eater', 'ranged', 3, ['scorch']),
  unit('Sleeping Hill', 'siege', 0, ['avenger'], { becomes: form('Woken Giant', 'melee', 8) }),
  special('War Horn', 'horn', 2),
  special('Wildfire', 'scorch', 2),
  special('Straw Double', 'decoy', 2),
  weather('Killing Frost', ['biting-frost'], 2),
  weather('Marsh Fog', ['impenetrable-fog'], 2),
  weather('Cloudburst', ['torrential-rain'], 2),
  weather('Sea Squall', ['impenetrable-fog', 'torrential-rain'], 1),
  weather('Break of Day', ['clear-weather'], 2),
];
