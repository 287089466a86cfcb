import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OwnMatch, OwnMove, Seat } from 'gemfall/client';
import { nameOf } from '#narration';
import { serverAddress } from '../session/server.js';

// What a game's own board is to the page. docs/game-reference.md says the same to its author.

interface Showing extends Pick<OwnMatch, 'options' | 'toMove' | 'result'> {
  readonly view: unknown;
  /** Whose view it is. Null for a spectator's. */
  readonly seat: Seat | null;
  readonly names: readonly string[];
  /** Empty while no move can be made here. */
  readonly legalMoves: readonly OwnMove[];
  readonly move: (move: OwnMove) => void;
}

interface Board {
  show(showing: Showing): void | Promise<void>;
  close?(): void;
}

interface BoardModule {
  readonly default: (element: HTMLElement) => Board | Promise<Board>;
  readonly styles?: string;
}

const addressOf = (path: string): string => new URL(path, serverAddress).href;

/** Loads a module, and gives it an element in a shadow root, which keeps its styles apart. */
async function openBoard(path: string, host: HTMLElement): Promise<Board> {
  const module = (await import(/* @vite-ignore */ addressOf(path))) as BoardModule;
  const root = host.attachShadow({ mode: 'open' });
  // The Content-Security-Policy admits a constructed sheet, though not a <style> element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(module.styles ?? '');
  root.adoptedStyleSheets = [sheet];
  return module.default(root.appendChild(document.createElement('div')));
}

/** Tells of what a module's own listeners and timers throw, until the signal is aborted. */
function onErrorIn(path: string, tell: (error: unknown) => void, signal: AbortSignal): void {
  const address = addressOf(path);
  const check = (error: unknown, file = ''): void => {
    if (file === address || (error instanceof Error && error.stack?.includes(address))) tell(error);
  };
  addEventListener('error', ({ error, filename }) => check(error, filename), { signal });
  addEventListener('unhandledrejection', ({ reason }) => check(reason), { signal });
}

/** The player's clock runs while a module loads. */
const LONGEST_LOAD_MS = 8000;

interface ModuleBoardProps {
  readonly path: string;
  readonly match: OwnMatch;
  readonly seat: Seat | null;
  readonly onMove: ((move: OwnMove) => void) | undefined;
  readonly onFailure: () => void;
}

/** The board that a game ships as a browser module. */
export function ModuleBoard({
  path,
  match,
  seat,
  onMove,
  onFailure,
}: ModuleBoardProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<Board>();
  // A module may keep the `move` of an earlier showing.
  const latestOnMove = useRef(onMove);
  latestOnMove.current = onMove;
  const fail = (error: unknown): void => {
    console.error(`The board ${path} failed.`, error);
    onFailure();
  };
  const attempt = (work: () => unknown): void =>
    void new Promise((resolve) => resolve(work())).catch(fail);

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const leaving = new AbortController();
    onErrorIn(path, fail, leaving.signal);
    const timer = setTimeout(() => fail('It took too long to load.'), LONGEST_LOAD_MS);
    const opening = openBoard(path, host.current).finally(() => clearTimeout(timer));
    // A factory that returns nothing fails here, and does not leave the board loading for ever.
    opening.then((opened) => setBoard({ show: opened.show.bind(opened) })).catch(fail);
    return () => {
      leaving.abort();
      opening.then((opened) => opened.close?.()).catch(console.error);
    };
  }, []);

  useLayoutEffect(() => {
    const { state: view, options, toMove, result } = match;
    const legalMoves = onMove ? match.legalMoves : [];
    const names = [nameOf(match, 0), nameOf(match, 1)];
    // A copy, since the free board shows the same match if the module fails.
    const facts = structuredClone({ view, seat, names, options, toMove, result, legalMoves });
    attempt(() => board?.show({ ...facts, move: (move) => latestOnMove.current?.(move) }));
  }, [board, match, seat, onMove === undefined]);

  return (
    <div class="panel module-board" role="region" aria-label="Board">
      <div ref={host} />
      {!board && <p class="loading">Loading…</p>}
    </div>
  );
}
