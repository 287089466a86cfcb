import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OwnMatch, OwnMove, Seat } from 'gemfall/client';
import { type Cast, nameOf, occupantOf } from '#narration';
import type { MoveRefusal, OnMove } from '../presenter/presenter.js';
import { serverAddress } from '../session/server.js';
import { Refusal } from '../ui/refusal.js';

// What a game's own board is to the page. docs/game-reference.md says the same to its author.

interface Showing extends Pick<
  OwnMatch,
  'options' | 'toMove' | 'result' | 'teams' | 'left' | 'moveTexts'
> {
  readonly view: unknown;
  /** Whose view it is. Null for a spectator's. */
  readonly seat: Seat | null;
  readonly names: readonly string[];
  readonly seatNames: readonly string[] | null;
  /** Empty while no move can be made here. */
  readonly legalMoves: readonly OwnMove[];
  /** Gives null once the move is made, or else why it was not. It never rejects. */
  readonly move: (move: OwnMove) => Promise<MoveRefusal | null>;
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

const NOT_NOW: MoveRefusal = { detail: 'No move can be made now.', errors: [] };

interface ModuleBoardProps {
  readonly path: string;
  readonly match: OwnMatch & Cast;
  readonly seat: Seat | null;
  readonly onMove: OnMove<OwnMatch> | undefined;
  readonly expectsRefusals: boolean;
  readonly onFailure: () => void;
}

/** The board that a game ships as a browser module. */
export function ModuleBoard({
  path,
  match,
  seat,
  onMove,
  expectsRefusals,
  onFailure,
}: ModuleBoardProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<Board>();
  // A module may keep the `move` of an earlier showing.
  const latestOnMove = useRef(onMove);
  latestOnMove.current = onMove;
  const [refusal, setRefusal] = useState<MoveRefusal | null>(null);
  const move: Showing['move'] = async (chosen) => {
    const send = latestOnMove.current;
    if (!send) return NOT_NOW;
    // A second move may come before the render that takes `onMove` away.
    latestOnMove.current = undefined;
    setRefusal(null);
    const answer = await new Promise<MoveRefusal | null>((tell) => send(chosen, tell));
    setRefusal(answer);
    return answer;
  };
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
    const { state: view, options, toMove, result, teams, left } = match;
    const legalMoves = onMove ? match.legalMoves : [];
    const moveTexts = match.moveTexts?.slice(0, legalMoves.length) ?? null;
    const seatNames = match.seatNames?.slice(0, match.seats.length) ?? null;
    // Where seats have names, the board has those to tell namesakes apart.
    const names = match.seats.map((_, one) => (seatNames ? occupantOf : nameOf)(match, one));
    const table = { seat, names, seatNames, teams, left, toMove };
    // A copy, since the free board shows the same match if the module fails.
    const facts = structuredClone({ ...table, view, options, result, legalMoves, moveTexts });
    attempt(() => board?.show({ ...facts, move }));
  }, [board, match, seat, onMove === undefined]);

  return (
    <div class="panel module-board" role="region" aria-label="Board">
      <div ref={host} />
      {!board && <p class="loading">Loading…</p>}
      <div class={expectsRefusals ? 'board-refusal expected' : 'board-refusal'}>
        <Refusal reason={match.result ? null : (refusal?.detail ?? null)} />
      </div>
    </div>
  );
}
