import { presenter as ownGame } from '../own-game/presenter.js';
import type { Presenter } from '../presenter/presenter.js';

/** A game's folder is named after its id, and needs no entry in any list. */
const BY_PATH = import.meta.glob<Presenter>('./*/presenter.ts', {
  eager: true,
  import: 'presenter',
});

export const isBuiltIn = (game: string): boolean => `./${game}/presenter.ts` in BY_PATH;

export function presenterOf(game: string): Presenter {
  // The types cannot know that each presenter is picked by the id of the game that it is handed.
  return BY_PATH[`./${game}/presenter.ts`] ?? (ownGame as Presenter);
}
