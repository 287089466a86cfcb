import { gwentNarrator } from '#narration/gwent';
import { atCardTable } from '../../card-table/presenter.js';
import type { CardMatch } from '../../card-table/table.js';
import type { Presenter } from '../../presenter/presenter.js';
import { deckForm } from './deck-form.js';

export const presenter: Presenter<CardMatch> = {
  narrator: gwentNarrator,
  pitch: 'A quick duel of cards, learnt in a minute.',
  options: deckForm,
  ...atCardTable,
};
