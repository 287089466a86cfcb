// What a game's own board is to the page. docs/game-reference.md says the same to its author.
import type { OwnMatch, OwnMove, Seat } from 'gemfall/client';
import { serverAddress } from '../session/server.js';

export interface Showing extends Pick<OwnMatch, 'options' | 'toMove' | 'result'> {
  readonly view: unknown;
  /** Whose view it is. Null for a spectator's. */
  readonly seat: Seat | null;
  readonly names: readonly string[];
  /** Empty while no move can be made here. */
  readonly legalMoves: readonly OwnMove[];
  readonly move: (move: OwnMove) => void;
}

export interface Board {
  show(showing: Showing): void | Promise<void>;
  close?(): void;
}

interface BoardModule {
  readonly default: (element: HTMLElement) => Board | Promise<Board>;
  readonly styles?: string;
}

export const addressOf = (path: string): string => new URL(path, serverAddress).href;

/** Loads a module, and gives it an element in a shadow root, which keeps its styles apart. */
export async function openBoard(path: string, host: HTMLElement): Promise<Board> {
  const module = (await import(/* @vite-ignore */ addressOf(path))) as BoardModule;
  const root = host.attachShadow({ mode: 'open' });
  // The Content-Security-Policy admits a constructed sheet, though not a <style> element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(module.styles ?? '');
  root.adoptedStyleSheets = [sheet];
  return module.default(root.appendChild(document.createElement('div')));
}

/** Tells of what a module's own listeners and timers throw, until the signal is aborted. */
export function onErrorIn(path: string, tell: (error: unknown) => void, signal: AbortSignal): void {
  const address = addressOf(path);
  const check = (error: unknown, file = ''): void => {
    if (file === address || (error instanceof Error && error.stack?.includes(address))) tell(error);
  };
  addEventListener('error', ({ error, filename }) => check(error, filename), { signal });
  addEventListener('unhandledrejection', ({ reason }) => check(reason), { signal });
}
