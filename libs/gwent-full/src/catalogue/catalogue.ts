import { highmark } from './highmark.js';
import { mirebrood } from './mirebrood.js';
import { neutral } from './neutral.js';
import { idOf } from './printing.js';
import { saltborn } from './saltborn.js';
import { thornwood } from './thornwood.js';
import { veiledCourt } from './veiled-court.js';

const SETS = [highmark, veiledCourt, mirebrood, thornwood, saltborn];

/** The `faction` of a card that every faction may have. */
export const NEUTRAL = 'neutral';

/** The most printed strength that a ranked deck may have in all. */
export const BUDGET = 140;

export const FACTIONS = SETS.map(({ id, name, perk, description }) => {
  return { id, name, perk, description };
});

export const LEADERS = SETS.flatMap(({ id: faction, leaders }) =>
  leaders.map((leader) => ({ id: idOf(leader.name), faction, ...leader })),
);

export const CARDS = [...SETS, { id: NEUTRAL, cards: neutral }].flatMap(({ id: faction, cards }) =>
  cards.map((card) => ({ ...card, faction })),
);

/** One for each faction, under the faction's id. */
export const READY_DECKS = SETS.map(({ id, name, ready }) => ({
  id,
  name,
  description: ready.description,
  faction: id,
  leader: ready.leader,
  cards: Object.entries(ready.cards).map(([card, count]) => ({ card, count })),
}));
