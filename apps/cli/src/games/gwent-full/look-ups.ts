// What a player can ask to see, without making a move.
import type { Schemas } from '#client';
import { printable } from '#narration';
import { abilityOf, strengthStory, titleOf, traitsOf } from '#narration/gwent-full';
import type { Guide } from '../../views/presenter.js';
import { clipped, wrapped } from '../../views/text.js';
import { ROWS } from '../gwent/board.js';
import { counts, type Panel, type Section } from './panel.js';
import { seatsOf, type Table } from './table.js';

type Card = Schemas['GwentFullCard'];

/** Null if the answer asks for nothing. `numbered` are the cards that have a number on the screen. */
export function lookUp(
  table: Table,
  numbered: readonly Card[],
  answer: string,
): Panel['sections'] | null {
  const seats = seatsOf(table);
  const wanted = /^(?:card\s|help\s|\?)\s*(.+)$/.exec(answer)?.[1];
  if (wanted !== undefined) return (guide) => [cardRules(table, numbered, wanted, guide)];
  switch (answer) {
    case 'discard':
    case 'discards':
      return () => seats.map(({ name, side }) => pile(`Discard pile of ${name}`, side.discard));
    case 'hand':
      return () =>
        seats.flatMap(({ name, side }) => (side.hand ? pile(`Hand of ${name}`, side.hand) : []));
    case 'known':
      return () =>
        seats.flatMap(({ name, side }) =>
          side.hand ? [] : pile(`Known in the hand of ${name}`, side.known),
        );
    case 'leaders':
      return (guide) => seats.map(({ name, side }) => leaderRules(name, side, guide));
    case 'decks':
      return () =>
        seats.map(({ name, seat }) => {
          const listed = table.options.decks?.[seat].cards ?? [];
          const copies = listed.flatMap((card) =>
            Array.from({ length: card.count }, () => ({ ...card, id: '' })),
          );
          return pile(`The deck that ${name} brought`, copies);
        });
    default:
      return null;
  }
}

export function pile(title: string, cards: readonly Card[]): Section {
  return { title: `${title}:${cards.length > 0 ? '' : ' no cards'}`, entries: counts(cards) };
}

function leaderRules(
  name: string,
  { leader, perk }: Schemas['GwentFullSide'],
  guide?: Guide,
): Section {
  return {
    title: `${clipped(printable(leader.name), 36)} leads ${name}`,
    lines: [
      ...ruleLines(abilityOf(leader), leader.ability, guide?.abilities),
      ...ruleLines(`Perk, ${titleOf(perk)}`, perk, guide?.perks),
    ],
  };
}

function cardRules(
  table: Table,
  numbered: readonly Card[],
  wanted: string,
  guide?: Guide,
): Section {
  const { sides, weather } = table.state;
  const rows = sides.flatMap((side) => ROWS.map((row) => side.rows[row]));
  const placed = rows.flatMap(({ units }) => units);
  const inSight: Card[] = [
    ...placed,
    ...numbered,
    ...weather,
    ...rows.flatMap(({ slot }) => slot ?? []),
    ...sides.flatMap(({ hand, known, discard }) => [...(hand ?? []), ...known, ...discard]),
  ];
  const nameOf = ({ name }: Card): string => name.normalize('NFKC').toLowerCase();
  const card = /^\d+$/.test(wanted)
    ? numbered[Number(wanted) - 1]
    : (inSight.find((one) => nameOf(one) === wanted) ??
      inSight.find((one) => nameOf(one).includes(wanted)));
  if (!card) return { title: `No card in sight goes by "${clipped(printable(wanted), 20)}".` };
  const changed = placed.find(({ id, modifiers }) => id === card.id && modifiers.length > 0);
  return {
    title: `${card.name} (${traitsOf(card)})`,
    lines: [
      ...card.effects.flatMap((id) => ruleLines(titleOf(id), id, guide?.effects)),
      ...[
        ...notesOn(card),
        ...(changed ? [`Strength: ${strengthStory(changed, table.state)}.`] : []),
      ].flatMap((note) => wrapped(printable(note), '  ')),
    ],
  };
}

function notesOn(card: Card): string[] {
  if (card.type !== 'unit') return [];
  const { row, effects, becomes, musters = card.group ?? card.name } = card;
  return [
    ...(row === 'agile' ? ['Agile: goes to melee or ranged, as you choose.'] : []),
    ...(effects.includes('muster') ? [`Calls the group ${musters}.`] : []),
    ...(becomes ? [`Becomes ${becomes.name} (${traitsOf({ ...becomes, id: card.id })}).`] : []),
  ];
}

function ruleLines(
  title: string,
  id: string,
  rules: readonly Schemas['Described'][] = [],
): string[] {
  const description = rules.find((rule) => rule.id === id)?.description ?? '';
  return wrapped(printable(`${title}: ${description}`), '  ');
}
