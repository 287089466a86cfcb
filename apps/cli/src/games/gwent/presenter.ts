import type { MatchOf } from '#client';
import { gwentNarrator } from '#narration/gwent';
import type { Presenter } from '../../views/presenter.js';
import { gwentView } from './gwent-view.js';

export const presenter: Presenter<MatchOf<'gwent'>> = {
  narrator: gwentNarrator,
  viewOf: (match) => match.state && gwentView(match, match.state),
};
