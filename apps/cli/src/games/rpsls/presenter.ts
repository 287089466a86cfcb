import type { MatchOf } from '#client';
import { rpslsNarrator } from '#narration/rpsls';
import type { Presenter } from '../../views/presenter.js';
import { rpslsView } from './rpsls-view.js';

export const presenter: Presenter<MatchOf<'rpsls'>> = {
  narrator: rpslsNarrator,
  viewOf: (match) => match.state && rpslsView(match, match.state),
};
