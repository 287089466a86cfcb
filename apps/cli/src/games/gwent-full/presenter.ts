import type { MatchOf } from '#client';
import { gwentFullNarrator } from '#narration/gwent-full';
import type { Presenter } from '../../views/presenter.js';
import { gwentFullView } from './gwent-full-view.js';

export const presenter: Presenter<MatchOf<'gwent-full'>> = {
  narrator: gwentFullNarrator,
  viewOf: (match) => match.state && gwentFullView({ ...match, state: match.state }),
};
