import { gwent } from '#gwent';
import { gwentFull } from '#gwent-full';
import type { Game } from '#match';
import { rpsls } from '#rpsls';

/** The games that come with Gemfall. Earlier rules versions stay listed, for the matches that use them. */
export const BUILT_IN: readonly Game[] = [gwent, rpsls, gwentFull];
