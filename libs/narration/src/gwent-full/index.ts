import type { Narrator } from '../narrator.js';
import { narrateGwentFull } from './events.js';
import { gwentFullTerms } from './terms.js';

export { titleOf } from '../gwent/events.js';
export { abilityOf, effectsOf, strengthStory, traitsOf } from './cards.js';
export { choiceOf } from './choices.js';
export { roundResult, ROW_UNDER } from './events.js';
export { placeOf, whose } from './places.js';

export const gwentFullNarrator: Narrator = { tell: narrateGwentFull, terms: gwentFullTerms };
