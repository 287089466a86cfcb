import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnyEvent } from 'gemfall/client';
import { newsIn, pileJoinedBy, pileLeftBy } from './news.js';

const FLIGHT = { duration: 420, easing: 'ease-out' };
const BURNING_MS = 1100;

/** Where something is drawn, from the table's corner, so that scrolling does not move it. */
interface Spot {
  readonly element: HTMLElement;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Flies each card from where it was to where it is, and burns those that an effect took away. */
export function useFlights(table: { current: HTMLElement | null }, log: readonly AnyEvent[]): void {
  const last = useRef<{ length: number; cards: Map<string, Spot> } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!table.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const before = last.current;
    const cards = spotsOf(table.current, 'card');
    last.current = { length: log.length, cards };
    if (!before || before.length >= log.length) return;

    const news = newsIn(log);
    const piles = spotsOf(table.current, 'pile');
    for (const [id, spot] of cards) {
      fly(spot, before.cards.get(id) ?? piles.get(pileLeftBy(id, news) ?? ''));
    }
    for (const [id, spot] of before.cards) {
      const pile = piles.get(pileJoinedBy(id, news) ?? '');
      if (pile && !cards.has(id)) burn(table.current, spot, pile);
    }
  }, [table, log.length]);
}

function spotsOf(table: HTMLElement, kind: 'card' | 'pile'): Map<string, Spot> {
  const corner = table.getBoundingClientRect();
  const elements = Array.from(table.querySelectorAll<HTMLElement>(`[data-${kind}]`));
  return new Map(
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = { element, x: x - corner.x, y: y - corner.y, width, height };
      return [element.dataset[kind] ?? '', spot];
    }),
  );
}

const shift = (from: Spot, to: Spot): string => `translate(${to.x - from.x}px, ${to.y - from.y}px)`;

/** Only the picture flies. Its button is already where it will stay. */
function fly(spot: Spot, from: Spot | undefined): void {
  const start = from ? { transform: shift(spot, from) } : { opacity: 0 };
  spot.element.lastElementChild?.animate([{ ...start, offset: 0 }], FLIGHT);
}

function burn(table: HTMLElement, spot: Spot, pile: Spot): void {
  const ghost = document.createElement('div');
  ghost.className = 'ghost';
  ghost.append(...Array.from(spot.element.children, (face) => face.cloneNode(true)));
  const { x, y, width, height } = spot;
  const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(ghost.style, box);
  table.append(ghost);
  const filter = 'sepia(1) saturate(6) hue-rotate(-25deg) drop-shadow(0 0 0.7rem #ff7b1c)';
  const frames = [
    { offset: 0.2, filter, transform: 'scale(1.25)' },
    { offset: 0.6, filter, transform: 'scale(1.1)', opacity: 1 },
    { filter, transform: `${shift(spot, pile)} scale(0.4)`, opacity: 0 },
  ];
  ghost.animate(frames, BURNING_MS).onfinish = () => ghost.remove();
}
