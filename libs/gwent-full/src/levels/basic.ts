import { fastRandom, type Level } from '#two-seats';
import { imagine } from '../imagine.js';
import type { GwentFullMove } from '../move.js';
import type { GwentFullOptions } from '../options.js';
import type { GwentFullView } from '../view.js';
import { habit } from './habit.js';
import { PLAIN } from './style.js';

/** Follows the rules of thumb, in one position that fits its view. */
export const basic: Level<GwentFullOptions, GwentFullView, GwentFullMove> = {
  description:
    'Draws with its spies, saves its best cards, and passes when a round costs too much.',
  choose: (situation, random) =>
    habit(imagine(situation)(fastRandom(random.word())), situation.seat, PLAIN),
};
