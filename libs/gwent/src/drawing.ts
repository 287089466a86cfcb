import { effectLines, faceText, pileText, placedText, roundLines, sideHeading } from '#two-seats';
import { EFFECTS } from './effects/registry.js';
import { ROWS } from './row.js';
import type { GwentView } from './view.js';

type Side = GwentView['sides'][number];

/** A view as plain text. A card in a hand has its id, which a move names. */
export function draw({ round, rounds, weather, sides }: GwentView): string {
  const inSight = sides.flatMap(({ hand, rows }) => [
    ...(hand ?? []),
    ...ROWS.flatMap((row) => rows[row].units),
  ]);
  const sky = weather ? [weather] : [];
  return [
    ...roundLines(rounds),
    `Round ${round}. Weather: ${pileText(sky)}`,
    ...sides.flatMap((side, seat) => [sideHeading(side, seat, sides), ...sideLines(side)]),
    ...effectLines([...inSight, ...sky], EFFECTS),
  ].join('\n');
}

function sideLines({ rows, discard, hand }: Side): string[] {
  return [
    ...ROWS.map((row) => {
      const { total, units } = rows[row];
      return `  ${row} ${total}: ${units.map(placedText).join(', ') || 'empty'}`;
    }),
    `  discard: ${pileText(discard)}`,
    ...(hand?.length
      ? ['  hand:', ...hand.map((card) => `    ${faceText(card)}, id ${card.id}`)]
      : []),
  ];
}
