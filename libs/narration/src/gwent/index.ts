import type { Narrator } from '../narrator.js';
import { narrateGwent } from './events.js';
import { gwentTerms } from './terms.js';

export { roundResult, strengthStory, titleOf, traitsOf } from './events.js';

export const gwentNarrator: Narrator = { tell: narrateGwent, terms: gwentTerms };
