import type { JSX } from 'preact';
import type { GameInfo, Match, Move } from 'gemfall/client';
import { GwentTable } from './gwent/gwent-table.js';
import { RpslsTable } from './rpsls/rpsls-table.js';

export interface TableProps<M extends Match = Match> {
  readonly match: M;
  readonly game: GameInfo;
  /** Absent while no move can be made. */
  readonly onMove?: ((move: Move) => void) | undefined;
  /** True in a replay, which shows whatever hands it is given and has no controls. */
  readonly still?: boolean;
}

/** The table of a match's game, once play has started. */
export function Table({ match, ...rest }: TableProps): JSX.Element | null {
  switch (match.game) {
    case 'gwent':
      return match.state && <GwentTable match={match} state={match.state} {...rest} />;
    case 'rpsls':
      return match.state && <RpslsTable match={match} state={match.state} {...rest} />;
  }
}
