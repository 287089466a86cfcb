import { GwentTable, unit, weather } from '../../../test/support/gwent.js';

// Each case gives the cards played, by seat, and then the units' strengths in that order.
const CASES = [
  {
    name: 'morale between two plain units',
    plays: [
      [0, unit('A', 'melee', 2)],
      [0, unit('B', 'melee', 10, 'morale-boost')],
      [0, unit('C', 'melee', 4)],
    ],
    ongoing: [3, 10, 5],
    'on-entry': [3, 10, 4],
  },
  {
    name: 'two bonds',
    plays: [
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
    ],
    ongoing: [8, 8],
    'on-entry': [8, 8],
  },
  {
    name: 'three bonds',
    plays: [
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
    ],
    ongoing: [16, 16, 16],
    'on-entry': [16, 16, 8],
  },
  {
    name: 'morale before two bonds',
    plays: [
      [0, unit('M', 'melee', 1, 'morale-boost')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
    ],
    ongoing: [1, 10, 10],
    'on-entry': [1, 8, 8],
  },
  {
    name: 'morale after two bonds',
    plays: [
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('M', 'melee', 1, 'morale-boost')],
    ],
    ongoing: [9, 9, 1],
    'on-entry': [9, 9, 1],
  },
  {
    name: 'morale reaches neither its own unit nor another row',
    plays: [
      [0, unit('A', 'melee', 3)],
      [0, unit('B', 'ranged', 3)],
      [0, unit('M', 'melee', 2, 'morale-boost')],
    ],
    ongoing: [4, 3, 2],
    'on-entry': [4, 3, 2],
  },
  {
    name: 'morale does not cross the board',
    plays: [
      [1, unit('A', 'melee', 3)],
      [0, unit('M', 'melee', 2, 'morale-boost')],
    ],
    ongoing: [3, 2],
    'on-entry': [3, 2],
  },
  {
    name: 'two morale units boost each other',
    plays: [
      [0, unit('M', 'melee', 2, 'morale-boost')],
      [0, unit('N', 'melee', 5, 'morale-boost')],
    ],
    ongoing: [3, 6],
    'on-entry': [3, 5],
  },
  {
    name: 'bonds of different names are idle',
    plays: [
      [0, unit('A', 'siege', 6, 'tight-bond')],
      [0, unit('B', 'siege', 6, 'tight-bond')],
    ],
    ongoing: [6, 6],
    'on-entry': [6, 6],
  },
  {
    name: 'a bond doubles a namesake that has no effect',
    plays: [
      [0, unit('A', 'siege', 3)],
      [0, unit('A', 'siege', 5, 'tight-bond')],
    ],
    ongoing: [6, 10],
    'on-entry': [6, 10],
  },
  {
    name: 'a bond that found no namesake never wakes',
    plays: [
      [0, unit('A', 'siege', 5, 'tight-bond')],
      [0, unit('A', 'siege', 3)],
    ],
    ongoing: [5, 3],
    'on-entry': [5, 3],
  },
  {
    name: "the opponent's namesake is no partner",
    plays: [
      [1, unit('A', 'siege', 5, 'tight-bond')],
      [0, unit('A', 'siege', 5, 'tight-bond')],
    ],
    ongoing: [5, 5],
    'on-entry': [5, 5],
  },
  {
    name: 'morale that enters between two bonds',
    plays: [
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('M', 'melee', 1, 'morale-boost')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
    ],
    ongoing: [10, 1, 10],
    'on-entry': [10, 1, 8],
  },
  {
    name: 'morale, then a bond, on one card',
    plays: [
      [0, unit('A', 'melee', 4)],
      [0, unit('A', 'melee', 4, 'morale-boost', 'tight-bond')],
    ],
    ongoing: [10, 8],
    'on-entry': [10, 8],
  },
  {
    name: 'a bond, then morale, on one card',
    plays: [
      [0, unit('A', 'melee', 4)],
      [0, unit('A', 'melee', 4, 'tight-bond', 'morale-boost')],
    ],
    ongoing: [9, 8],
    'on-entry': [9, 8],
  },
  {
    name: 'a namesake that enters after the bond',
    plays: [
      [0, unit('A', 'melee', 4)],
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('A', 'melee', 4)],
    ],
    ongoing: [8, 8, 8],
    'on-entry': [8, 8, 4],
  },
  {
    name: 'frost overrides boosts, on both sides',
    plays: [
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [0, unit('A', 'melee', 4, 'tight-bond')],
      [1, unit('B', 'melee', 9)],
      [1, unit('C', 'siege', 9)],
      [0, weather('biting-frost')],
    ],
    ongoing: [1, 1, 1, 9],
    'on-entry': [1, 1, 1, 9],
  },
  {
    name: 'fog reaches later arrivals, and lifts a printed 0',
    plays: [
      [1, weather('impenetrable-fog')],
      [0, unit('A', 'ranged', 7)],
      [0, unit('Z', 'ranged', 0)],
    ],
    ongoing: [1, 1],
    'on-entry': [1, 1],
  },
  {
    name: 'replaced weather lets go of its row',
    plays: [
      [0, unit('A', 'melee', 5)],
      [0, unit('B', 'siege', 6)],
      [1, weather('biting-frost')],
      [1, weather('torrential-rain')],
    ],
    ongoing: [5, 1],
    'on-entry': [5, 1],
  },
  {
    name: 'clearing shows the boosts gained under weather',
    plays: [
      [1, weather('biting-frost')],
      [0, unit('A', 'melee', 5)],
      [0, unit('M', 'melee', 2, 'morale-boost')],
      [0, weather('clear-weather')],
    ],
    ongoing: [6, 2],
    'on-entry': [6, 2],
  },
  {
    name: 'one card with fog and rain',
    plays: [
      [0, unit('A', 'melee', 5)],
      [0, unit('B', 'ranged', 5)],
      [0, unit('C', 'siege', 5)],
      [1, weather('impenetrable-fog', 'torrential-rain')],
    ],
    ongoing: [5, 1, 1],
    'on-entry': [5, 1, 1],
  },
];

/** Plays the cards in order. A seat that is not meant to be next spends a filler. */
function stage(plays, abilities) {
  const hands = [0, 1].map((seat) => plays.filter(([by]) => by === seat).map(([, card]) => card));
  const table = new GwentTable(hands, { abilities });
  const ids = plays.map(([seat, card]) => {
    if (table.toMove[0] !== seat) table.play(1 - seat, 'Filler');
    return table.play(seat, card.name)[0].card.id;
  });
  const placed = table
    .view()
    .sides.flatMap(({ rows }) => Object.values(rows).flatMap((row) => row.units));
  return { table, ids, units: ids.flatMap((id) => placed.find((one) => one.id === id) ?? []) };
}

describe.each(['ongoing', 'on-entry'])('current strength with %s abilities', (abilities) => {
  it.each(CASES)('$name', ({ plays, [abilities]: expected }) => {
    expect(stage(plays, abilities).units.map((one) => one.currentStrength)).toEqual(expected);
  });
});

it('lists the steps to a strength, and adds strengths up by row and by side', () => {
  const { table, ids, units } = stage(
    [
      [0, unit('A', 'melee', 4)],
      [0, unit('A', 'melee', 4, 'morale-boost', 'tight-bond')],
      [0, unit('B', 'ranged', 7)],
      [1, weather('biting-frost')],
    ],
    'ongoing',
  );
  expect(units[0].modifiers).toEqual([
    { effect: 'morale-boost', sourceId: ids[1], strength: 5 },
    { effect: 'tight-bond', sourceId: ids[1], strength: 10 },
    { effect: 'biting-frost', sourceId: ids[3], strength: 1 },
  ]);
  expect(table.side(0)).toMatchObject({
    total: 9,
    rows: { melee: { total: 2 }, ranged: { total: 7 } },
  });
});
