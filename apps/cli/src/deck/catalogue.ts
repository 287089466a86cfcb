// Lists what a deck is made from, under the ids that a deck file needs.
import type { GameInfo } from '#client';
import { UserError } from '../failure.js';

type Card = NonNullable<GameInfo['cards']>[number];
type Leader = NonNullable<GameInfo['leaders']>[number];

const entry = (id: string, ...facts: (string | undefined)[]): string =>
  `  ${id.padEnd(28)} ${facts.filter(Boolean).join(', ')}`;

const leaderLine = ({ id, ability, row, weather }: Leader): string =>
  entry(id, `leader: ${ability}`, row, weather);

function cardLine(card: Card): string {
  const kind = card.type === 'unit' ? `${card.row} ${card.strength}` : card.type;
  return entry(card.id, `${card.copies} × ${kind}`, ...card.effects);
}

/** Every faction's leaders and cards, or one's, and then the neutral cards. */
export function catalogueLines(game: GameInfo, only?: string): string[] {
  const { factions = [], leaders = [], cards = [] } = game;
  const shown = factions.filter(({ id }) => only === undefined || id === only);
  if (shown.length === 0) {
    const ids = factions.map(({ id }) => id).join(', ');
    throw new UserError(`${only} is not one of the factions: ${ids}.`);
  }
  const cardsOf = (id: string): string[] =>
    cards.filter(({ faction }) => faction === id).map(cardLine);
  return [
    ...shown.flatMap(({ id, perk }) => [
      `${id} (perk: ${perk})`,
      ...leaders.filter(({ faction }) => faction === id).map(leaderLine),
      ...cardsOf(id),
    ]),
    'neutral',
    ...cardsOf('neutral'),
  ];
}
