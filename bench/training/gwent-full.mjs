// The tables at which full Gwent's expert is trained.
import { gwentFull as game } from '#gwent-full';
import { below, pick, shuffled } from '#match';
import { asCardGame } from '../../dist/libs/gwent-full/src/levels/expert.js';
import { randomLoadout } from '../../test/support/random-decks.mjs';

export const MATCHES = 130_000;
/** Of every ten matches. */
export const OPPONENTS = { beginner: 5, careful: 2, itself: 3 };

const { cards, leaders } = game.catalogue;
const READY = Object.values(game.decks.ready);

/** A ready deck with another leader, and some of its cards changed for others of the catalogue. */
function variantOf(deck, random) {
  const fits = ({ faction }) => [deck.faction, 'neutral'].includes(faction);
  const held = deck.cards.flatMap(({ card, count }) => Array(count).fill(card));
  const spare = cards
    .filter(fits)
    .flatMap(({ id, copies }) =>
      Array(copies - held.filter((card) => card === id).length).fill(id),
    );
  const changes = 1 + below(random, 10);
  const ids = [
    ...shuffled(random, held).slice(changes),
    ...shuffled(random, spare).slice(0, changes + below(random, 3)),
  ];
  const list = [...new Set(ids)].map((card) => ({
    card,
    count: ids.filter((id) => id === card).length,
  }));
  const leader = pick(random, leaders.filter(fits)).id;
  return game.decks.check({ ...deck, leader, cards: list }).loadout ?? variantOf(deck, random);
}

/** Gives a function that deals a match: mostly with ready decks, and now and then a strange one. */
export function dealer(random) {
  const ready = READY.map((deck) => game.decks.check(deck).loadout);
  const others = Array.from({ length: 600 }, (_, index) =>
    index % 12 === 0 ? randomLoadout(game, random) : variantOf(pick(random, READY), random),
  );
  const defaults = game.schemas.options.parse({});
  const chance = () => random;
  const deck = () => pick(random, below(random, 6) > 0 ? ready : others);
  return () => {
    const options = game.decks.settle(defaults, [deck(), deck()]);
    return {
      game: asCardGame(options),
      start: game.start(game.setUp(options, chance), chance).state,
    };
  };
}
