import type { GameInfo, MatchOf } from '#client';
import { type Cast, counted, nearAndFar } from '../cast.js';
import { dealTerms, midSentence } from '../gwent/index.js';
import type { Narrator } from '../narrate.js';
import { printable } from '../printable.js';
import { narrateGwentFull } from './events.js';

type Options = MatchOf<'gwent-full'>['options'];

const USUAL_REDRAWS = 2;

function gwentFullTerms(options: Options, _game: GameInfo, cast: Cast): string[] {
  const { redraws = USUAL_REDRAWS } = options;
  const redrawTerm = redraws === 0 ? 'no redraws' : `${counted(redraws, 'redraw')} each`;
  return [
    ...deckTerms(options, cast),
    ...dealTerms(options, cast),
    ...(redraws === USUAL_REDRAWS ? [] : [redrawTerm]),
  ];
}

/** The decks are hidden until the match starts. */
function deckTerms({ decks, anyDeck }: Options, cast: Cast): string[] {
  if (!decks) {
    return [anyDeck ? 'each brings any deck, even of made-up cards' : 'each brings a ranked deck'];
  }
  return nearAndFar(cast).map((seat) => {
    const { faction, leader, ranked } = decks[seat];
    const deck = `${printable(faction.name)}, led by ${printable(leader.name)}`;
    return `${midSentence(cast, seat, 'play')} ${deck}${ranked ? '' : ' (not a ranked deck)'}`;
  });
}

export { titleOf } from '../gwent/index.js';
export { abilityOf, effectsOf, strengthStory, traitsOf } from './cards.js';
export { choiceOf } from './cards.js';
export { roundResult, ROW_UNDER } from './events.js';
export { latestTurn, type TurnEvent, turnInBrief } from './latest-turn.js';
export { moveInWords } from './moves.js';
export { placeOf, whose } from './cards.js';

export const gwentFullNarrator: Narrator = { tell: narrateGwentFull, terms: gwentFullTerms };
