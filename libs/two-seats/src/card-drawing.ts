// What the text boards of both Gwents share.
interface Face {
  readonly name: string;
  readonly type: string;
  readonly effects: readonly string[];
  readonly row?: string;
  readonly strength?: number;
}

/** A player may have typed a name, so it is quoted and cannot pass for a part of the board. */
export const quotedName = ({ name }: Pick<Face, 'name'>): string => JSON.stringify(name);

/** `"Pikeman" melee 4 tight-bond`, or `"Hoarfrost" weather biting-frost`. */
export function faceText(card: Face): string {
  const body = card.type === 'unit' ? [card.row, card.strength] : [card.type];
  return [quotedName(card), ...body, ...card.effects].join(' ');
}

/** A card in a row: `"Pikeman" 8 (printed 4) tight-bond`. */
export function placedText(card: Face & { readonly currentStrength: number }): string {
  const { currentStrength, strength = currentStrength, effects } = card;
  const printed = strength === currentStrength ? [] : [`(printed ${strength})`];
  return [quotedName(card), currentStrength, ...printed, ...effects].join(' ');
}

/** Cards on one line, with equal ones counted: `2x "Pikeman" melee 4, "Archer" ranged 5`. */
export function pileText(cards: readonly Face[]): string {
  const counts = new Map<string, number>();
  for (const text of cards.map(faceText)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const parts = [...counts].map(([text, count]) => (count > 1 ? `${count}x ${text}` : text));
  return parts.join(', ') || 'none';
}

interface PlayedRound {
  readonly totals: readonly number[];
  readonly winner: number | null;
}

export function roundLines(rounds: readonly PlayedRound[]): string[] {
  return rounds.map(
    ({ totals, winner }, index) =>
      `Round ${index + 1} ended ${totals.join(' to ')}, ${winner === null ? 'tied' : `won by seat ${winner}`}`,
  );
}

interface Side {
  readonly gems: number;
  readonly total: number;
  readonly passed: boolean;
  readonly handCount: number;
  readonly deckCount: number;
  readonly hand: readonly Face[] | null;
}

/** A view does not say whose it is, but while a match runs only its own seat's hand is open. */
export function sideHeading(side: Side, seat: number, sides: readonly Side[]): string {
  const { gems, total, passed, handCount, deckCount, hand } = side;
  const isViewer = hand !== null && sides.some((other) => other.hand === null);
  const counts = `total ${total}, gems ${gems}, hand ${handCount}, deck ${deckCount}`;
  return `Seat ${seat}${isViewer ? ' (you)' : ''}: ${counts}${passed ? ', has passed' : ''}`;
}

/** What each effect on these cards does, once. */
export function effectLines(
  cards: readonly Pick<Face, 'effects'>[],
  registry: Readonly<Record<string, { readonly description: string }>>,
): string[] {
  const inSight = new Set(cards.flatMap(({ effects }) => effects));
  const lines = Object.entries(registry).flatMap(([id, { description }]) =>
    inSight.has(id) ? `  ${id}: ${description}` : [],
  );
  return lines.length > 0 ? ['Effects:', ...lines] : [];
}
