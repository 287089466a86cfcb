import type { MatchOf } from 'gemfall/client';
import { gwentFullNarrator } from '#narration/gwent-full';
import { byTotals } from '../../cards/by-totals.js';
import type { Presenter } from '../../presenter/presenter.js';
import { FullTable } from './full-table.js';
import { HowToPlay } from './inspector.js';
import '../../cards/weather.css';
import './field.css';
import './camp.css';
import './pieces.css';
import './tray.css';
import './listing.css';

export const presenter: Presenter<MatchOf<'gwent-full'>> = {
  narrator: gwentFullNarrator,
  pitch: 'A duel of cards in three rounds, with heroes, spies, leaders, and decks of your own.',
  Table: FullTable,
  HowToPlay,
  ...byTotals,
};
