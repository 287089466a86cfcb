import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameInfo, MatchOf, Schemas } from 'gemfall/client';

type Move = Schemas['GwentFullMove'];
/** Makes a move, or picks a card up. It is absent where there is nothing to do. */
export type Action = (() => void) | undefined;

/** The legal moves, sorted by what is pressed to make them. */
interface Turn {
  /** The card that has been picked up, and waits for a row or a target. */
  readonly liftedId: string | undefined;
  readonly putBack: () => void;
  readonly ofCard: (cardId: string) => Action;
  readonly ofRow: (row: RowName) => Action;
  readonly ofTarget: (unitId: string) => Action;
  readonly ofStarter: (seat: number) => Action;
  readonly ofType: (type: 'keep' | 'leader' | 'pass') => Action;
}

const rowOf = (move: Move): string | undefined => ('row' in move ? move.row : undefined);
const targetOf = (move: Move): string | undefined =>
  'targetId' in move ? move.targetId : undefined;

export function useTurn(
  { legalMoves, version }: MatchOf<'gwent-full'>,
  onMove: ((move: Move) => void) | undefined,
): Turn {
  const [lifted, setLifted] = useState<{ cardId: string; version: number }>();
  const moves = onMove ? legalMoves : [];
  const liftedId = lifted?.version === version ? lifted.cardId : undefined;
  const putBack = (): void => setLifted(undefined);

  const movesOf = (cardId: string | undefined): Move[] =>
    moves.filter((move) => 'cardId' in move && move.cardId === cardId);
  const making = (move: Move | undefined): Action =>
    move &&
    (() => {
      putBack();
      onMove?.(move);
    });

  return {
    liftedId,
    putBack,
    ofCard(cardId) {
      const [move] = movesOf(cardId);
      if (!move || (rowOf(move) ?? targetOf(move)) === undefined) return making(move);
      return cardId === liftedId ? putBack : () => setLifted({ cardId, version });
    },
    ofRow: (row) => making(movesOf(liftedId).find((move) => rowOf(move) === row)),
    ofTarget: (unitId) => making(movesOf(liftedId).find((move) => targetOf(move) === unitId)),
    ofStarter: (seat) => making(moves.find((move) => move.type === 'start' && move.seat === seat)),
    ofType: (type) => making(moves.find((move) => move.type === type)),
  };
}

/** Once a card is lifted by keyboard, the arrow keys go round its targets, and Escape puts it back. */
export function useAimKeys(
  table: { current: HTMLElement | null },
  { liftedId, putBack }: Turn,
): (event: KeyboardEvent) => void {
  const all = (selector: string): HTMLElement[] =>
    Array.from(table.current?.querySelectorAll<HTMLElement>(selector) ?? []);

  useLayoutEffect(() => {
    if (all('.lifted:focus-visible').length > 0) all('.target')[0]?.focus();
  }, [liftedId]);

  return (event) => {
    if (event.key === 'Escape') {
      all('.lifted')[0]?.focus();
      putBack();
    }
    const targets = all('.target');
    const place = targets.findIndex((target) => target === event.target);
    if (place === -1) return;
    // The key that lifted the card may still be down.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const step = event.key === 'ArrowRight' || event.key === 'ArrowDown' ? 1 : -1;
    targets.at((place + step) % targets.length)?.focus();
  };
}

export type Card = Schemas['GwentFullCard'] | Schemas['GwentFullPlacedCard'];

/** One reader's place at the table: what every part of it is drawn from. */
export interface TableContext {
  readonly match: MatchOf<'gwent-full'>;
  readonly state: Schemas['GwentFullState'];
  readonly game: GameInfo;
  readonly turn: Turn;
  /** The cards that the last move played or acted on. */
  readonly touched: ReadonlySet<string>;
  /** The card, leader or faction that is being explained. */
  readonly shownId: string | undefined;
  readonly show: (id: string) => void;
}

export const ROWS = ['melee', 'ranged', 'siege'] as const;
export type RowName = (typeof ROWS)[number];
