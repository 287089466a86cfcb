import { readdirSync } from 'node:fs';
import { plainPresenter } from '../views/plain/presenter.js';
import type { Presenter } from '../views/presenter.js';

const HERE = readdirSync(new URL('.', import.meta.url), { withFileTypes: true });

/** What `presenter.ts` exports in the folder here that has the game's id, or else the plain one. */
export async function presenterOf(gameId: string): Promise<Presenter> {
  if (!HERE.some((entry) => entry.isDirectory() && entry.name === gameId)) return plainPresenter;
  return ((await import(`./${gameId}/presenter.js`)) as { presenter: Presenter }).presenter;
}
