import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameInfo, Seat } from 'gemfall/client';
import { describeMove, printable } from '#narration';
import { capitalised } from '../ui/capitalised.js';
import type { Table } from './use-table.js';

/** By its number, as the author's code knows it, and by the game's name for it. */
export function seatLabel({ seatNames }: GameInfo, seat: Seat): string {
  const name = seatNames?.[seat];
  return name === undefined ? `Seat ${seat}` : `Seat ${seat} (${printable(name)})`;
}

/** The match's moves, each of which leads to the position after it. */
export function MoveList({ game, table }: { game: GameInfo; table: Table }): JSX.Element {
  const { moves } = table.bookmark;
  const { texts = [], position } = table.replayed ?? {};
  const at = position?.at ?? 0;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the whole page as well.
    const current = list.current?.children[at];
    if (!list.current || !(current instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = list.current;
    const lowest = current.offsetTop + current.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, lowest), current.offsetTop);
  }, [at, moves]);

  const step = (by: number): void =>
    table.open((shown) => {
      const from = Math.min(shown.at, texts.length);
      return { ...shown, at: Math.min(Math.max(from + by, 0), shown.moves.length) };
    });
  const labels = moves.map(({ seat, move }, index) => {
    const words = printable(texts[index] ?? capitalised(describeMove(move)));
    return `${index + 1}. ${seatLabel(game, seat)}: ${words}`;
  });
  return (
    <section class="panel" aria-labelledby="moves">
      <h2 id="moves">Moves</h2>
      <ol ref={list} class="dev-moves">
        {['Start', ...labels].map((label, index) => (
          <li key={index} class={index > texts.length ? 'unfit' : ''}>
            <button
              aria-current={index === at && 'step'}
              onClick={() => table.open((shown) => ({ ...shown, at: index }))}
            >
              <bdi>{label}</bdi>
            </button>
          </li>
        ))}
      </ol>
      <div class="dev-actions">
        <button class="button" aria-disabled={at === 0} onClick={() => at > 0 && step(-1)}>
          Back
        </button>
        <button
          class="button"
          aria-disabled={at >= texts.length}
          onClick={() => at < texts.length && step(1)}
        >
          Forward
        </button>
        <button
          class="button"
          aria-disabled={at === moves.length}
          onClick={() => table.open((shown) => ({ ...shown, moves: shown.moves.slice(0, at), at }))}
        >
          Play on from here
        </button>
      </div>
    </section>
  );
}
