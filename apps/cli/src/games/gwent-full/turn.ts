// What a seat is asked at each stage of a match.
import type { Schemas } from '#client';
import { counted, eitherOf, printable } from '#narration';
import { choiceOf, titleOf } from '#narration/gwent-full';
import { clipped } from '../../views/text.js';
import { ROWS, withShortNames } from '../gwent/board.js';
import { type Entry, entryOf, numberAt, type Panel } from './panel.js';
import type { Table } from './table.js';

type Card = Schemas['GwentFullCard'];
type Move = Schemas['GwentFullMove'];

export function turnPanel(table: Table): Panel {
  const { state, you, legalMoves } = table;
  const side = you === null ? undefined : state.sides[you];
  const hand = side?.hand ?? [];
  const can = (type: Move['type']): boolean => legalMoves.some((move) => move.type === type);
  if (can('start')) return initiative(table);
  if (can('choose') && state.pending) {
    const title = `${titleOf(state.pending.reason)}: choose ${choiceOf(state.pending, withShortNames(table))}.`;
    return cardPanel(table, state.pending.cards ?? [], title, []);
  }
  if (can('keep')) {
    const title = `You may swap ${counted(side?.redrawsLeft ?? 0, 'card')}, one at a time.`;
    return cardPanel(table, hand, title, ['keep']);
  }
  return cardPanel(
    table,
    table.result ? [] : hand,
    undefined,
    can('leader') ? ['leader', 'pass'] : ['pass'],
  );
}

function initiative({ legalMoves, you }: Table): Panel {
  const starts = (mine: boolean): Move[] =>
    legalMoves.filter((move) => move.type === 'start' && (move.seat === you) === mine);
  return {
    sections: () => [{ title: 'You have the initiative. Do you go first or second in round 1?' }],
    choices: 'first or second',
    cards: [],
    movesFor(answer) {
      if (/^(1|first)$/.test(answer)) return starts(true);
      return /^(2|second|p|pass)$/.test(answer) ? starts(false) : [];
    },
  };
}

/** To pass at the redraw is to keep the hand. */
const WORDS: Readonly<Partial<Record<Move['type'], RegExp>>> = {
  keep: /^(k|keep|p|pass)$/,
  leader: /^leader$/,
  pass: /^(p|pass)$/,
};

function cardPanel(
  { legalMoves }: Table,
  cards: readonly Card[],
  title: string | undefined,
  words: readonly string[],
): Panel {
  const numbers = `a card's number (${cards.length > 1 ? `1-${cards.length}` : '1'})`;
  const choices = [...(cards.length > 0 ? [numbers] : []), ...words];
  return {
    sections: () => [
      { title, entries: cards.map((card, index) => entryOf(card, numberAt(index))) },
    ],
    choices: eitherOf(choices),
    cards,
    movesFor(answer) {
      const spoken = legalMoves.filter(({ type }) => WORDS[type]?.test(answer));
      if (spoken.length > 0) return spoken;
      const card = /^\d+$/.test(answer)
        ? cards[Number(answer) - 1]
        : cards.find(({ name }) => name.normalize('NFKC').toLowerCase() === answer);
      return legalMoves.filter((move) => 'cardId' in move && move.cardId === card?.id);
    },
  };
}

/** Why a card in the hand has no move, if the answer is the number of one. */
export function whyUnplayable(panel: Panel, answer: string): string | undefined {
  const card = /^\d+$/.test(answer) ? panel.cards[Number(answer) - 1] : undefined;
  if (!card || panel.movesFor(answer).length > 0) return undefined;
  return card.effects.includes('decoy')
    ? 'A decoy needs a unit on your side that is not a hero.'
    : 'That card needs a row with an empty slot.';
}

// The second question, for a card that can be played in more than one way.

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
