import type { OwnMatch } from 'gemfall/client';
import { plainNarrator } from '#narration';
import type { Presenter } from '../presenter/presenter.js';
import { HowToPlay } from './how-to-play.js';
import { optionsForm } from './options-form.js';
import { OwnTable } from './own-table.js';
import './own-game.css';
import './view-layout.css';

/** For any game that the browser knows nothing of. */
export const presenter: Presenter<OwnMatch> = {
  narrator: plainNarrator,
  Table: OwnTable,
  HowToPlay,
  options: optionsForm,
  oneViewAtATime: true,
};
