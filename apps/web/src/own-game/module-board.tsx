import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OwnMatch, Seat } from 'gemfall/client';
import { type Cast, nameOf, occupantOf } from '#narration';
import type { Board, OpenBoard, Showing } from '#own-game';
import type { MoveRefusal, OnMove } from '../presenter/presenter.js';
import { serverAddress } from '../session/server.js';
import { Refusal } from '../ui/refusal.js';
import { adoptCss, fetchCss } from './board-stylesheet.js';

interface BoardModule {
  readonly default: Board;
  readonly styles?: string;
  /** The URL of all the CSS that it imports. The server's bundler adds this. */
  readonly gemfallStylesheet?: string;
}

const addressOf = (path: string): string => new URL(path, serverAddress).href;

/** Loads a module, and gives it an element in a shadow root, which keeps its styles apart. */
async function openBoard(path: string, host: HTMLElement, signal: AbortSignal): Promise<OpenBoard> {
  const module = (await import(/* @vite-ignore */ addressOf(path))) as BoardModule;
  const root = host.attachShadow({ mode: 'open' });
  if (module.gemfallStylesheet) adoptCss(root, await fetchCss(module.gemfallStylesheet), signal);
  adoptCss(root, module.styles ?? '', signal);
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
  readonly onFailure: (error: unknown) => void;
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
  const [board, setBoard] = useState<OpenBoard>();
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
    const answer = await new Promise<MoveRefusal | null>((tell) => send({ ...chosen }, tell));
    setRefusal(answer);
    return answer;
  };
  const fail = (error: unknown): void => {
    console.error(`The board ${path} failed.`, error);
    onFailure(error);
  };
  const attempt = (work: () => unknown): void =>
    void new Promise((resolve) => resolve(work())).catch(fail);

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const leaving = new AbortController();
    onErrorIn(path, fail, leaving.signal);
    const timer = setTimeout(() => fail(new Error('It took too long to load.')), LONGEST_LOAD_MS);
    const opening = openBoard(path, host.current, leaving.signal).finally(() =>
      clearTimeout(timer),
    );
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
