import type { GameInfo, MatchOf, Schemas } from 'gemfall/client';
import type { Turn } from './use-turn.js';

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
