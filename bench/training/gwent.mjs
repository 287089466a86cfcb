// The tables at which the quick Gwent's expert is trained.
import { gwent as game, gwentModel as model } from '#gwent';
import { below, chanceFrom, pick, SPECTATOR } from '#match';
import { asCardGame } from '../../dist/libs/gwent/src/levels/expert.js';

export const MATCHES = 300_000;
/** Of every ten matches. */
export const OPPONENTS = { beginner: 4, careful: 1, itself: 5 };

const DECKS = ['standard', 'swarm', 'tempest'];

function tableFor(decks, abilities) {
  const options = game.schemas.options.parse({ decks, abilities });
  const chance = chanceFrom('training');
  const { state } = game.start(game.setUp(options, chance), chance);
  const deal = model.imagine({ seat: state.turn, view: game.view(state, SPECTATOR), options });
  return { deal, game: asCardGame(options) };
}

/** Gives a function that deals a match: mostly on the default options. */
export function dealer(random) {
  const usual = tableFor(['standard', 'standard'], 'ongoing');
  const others = DECKS.flatMap((one) =>
    DECKS.flatMap((other) => ['ongoing', 'on-entry'].map((rule) => tableFor([one, other], rule))),
  );
  return () => {
    const table = below(random, 5) > 0 ? usual : pick(random, others);
    return { game: table.game, start: table.deal(random) };
  };
}
