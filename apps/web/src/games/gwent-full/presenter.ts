import { gwentFullNarrator } from '#narration/gwent-full';
import { atCardTable } from '../../card-table/presenter.js';
import type { CardMatch } from '../../card-table/table.js';
import type { Presenter } from '../../presenter/presenter.js';

export const presenter: Presenter<CardMatch> = {
  narrator: gwentFullNarrator,
  pitch: 'A duel with heroes, spies and your own deck.',
  ...atCardTable,
};
