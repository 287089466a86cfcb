import type { MatchOf } from 'gemfall/client';
import { gwentNarrator } from '#narration/gwent';
import { byTotals } from '../../cards/by-totals.js';
import type { Presenter } from '../../presenter/presenter.js';
import { deckForm } from './deck-form.js';
import { GwentTable } from './gwent-table.js';
import { HowToPlay } from './inspector.js';
import '../../cards/weather.css';
import './gwent.css';
import './cards.css';
import './beside.css';

export const presenter: Presenter<MatchOf<'gwent'>> = {
  narrator: gwentNarrator,
  pitch: 'A duel of cards in three rounds, with one hand to last. Few rules, learnt in a minute.',
  Table: GwentTable,
  HowToPlay,
  options: deckForm,
  ...byTotals,
};
