// The second question, for a card that can be played in more than one way.
import type { Schemas } from '#client';
import { printable } from '#narration';
import { clipped } from '../../views/text.js';
import { ROWS } from '../gwent/board.js';
import { type Entry, entryOf, numberAt } from './card-list.js';
import type { Panel } from './panel.js';
import type { Table } from './table.js';

type Move = Schemas['GwentFullMove'];

const rowOf = (move: Move): string | undefined => ('row' in move ? move.row : undefined);
const targetOf = (move: Move): string | undefined =>
  'targetId' in move ? move.targetId : undefined;

/** Asks for the row, or for a decoy's target. `moves` are all of one card. */
export function whichWay(table: Table, from: Panel, moves: readonly Move[]): Panel {
  const card = from.cards.find(({ id }) =>
    moves.some((move) => 'cardId' in move && move.cardId === id),
  );
  const units = table.state.sides.flatMap(({ rows }) =>
    ROWS.flatMap((row) =>
      rows[row].units.flatMap((unit) =>
        unit.type === 'unit' ? { ...unit, row, strength: unit.currentStrength } : [],
      ),
    ),
  );
  const targets = moves.flatMap((move) => units.filter(({ id }) => id === targetOf(move)));
  const takes = targets.length > 0;
  const entries: Entry[] = takes
    ? targets.map((unit, index) => entryOf(unit, numberAt(index)))
    : moves.map((move, index) => ({
        lead: numberAt(index),
        name: `${rowOf(move)} row`,
        traits: '',
        brief: '',
      }));
  const name = clipped(printable(card?.name ?? ''), 30);
  return {
    sections: () => [
      { title: takes ? `Which unit does ${name} take back?` : `Which row for ${name}?`, entries },
    ],
    choices: `a ${takes ? 'unit' : 'row'}'s number (1-${moves.length}) or back`,
    cards: targets,
    movesFor: (answer) => waysFor(answer, moves),
  };
}

/** A way goes by its number, or by its row or that row's first letter. */
export function waysFor(answer: string, moves: readonly Move[]): Move[] {
  return moves.filter((move, index) =>
    [String(index + 1), rowOf(move), rowOf(move)?.charAt(0)].includes(answer),
  );
}
