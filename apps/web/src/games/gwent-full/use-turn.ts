import { useState } from 'preact/hooks';
import type { MatchOf, Schemas } from 'gemfall/client';
import type { RowName } from './rows.js';

type Move = Schemas['GwentFullMove'];
/** Makes a move, or picks a card up. It is absent where there is nothing to do. */
export type Action = (() => void) | undefined;

/** The legal moves, sorted by what is pressed to make them. */
export interface Turn {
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
