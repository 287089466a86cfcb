import {
  effectLines,
  faceText,
  otherSeat,
  pileText,
  placedText,
  quotedName,
  roundLines,
  type Seat,
  SEATS,
  sideHeading,
} from '#two-seats';
import { type Card, isOrdinary, ROWS } from './card.js';
import { EFFECTS } from './effects/registry.js';
import { abilityNamed } from './leaders/registry.js';
import { perkNamed } from './perks.js';
import type { GwentFullView } from './view.js';

type Side = GwentFullView['sides'][Seat];

/** A view as plain text. A card has its id wherever a move could name it. */
export function draw(view: GwentFullView): string {
  const { rounds, sides, weather, pending } = view;
  const inSight = [...sides.flatMap(cardsInPlay), ...weather, ...(pending?.cards ?? [])];
  const laterForms = inSight.flatMap((card) => (card.type === 'unit' && card.becomes) || []);
  return [
    ...roundLines(rounds),
    phaseLine(view),
    ...SEATS.flatMap((seat) => [
      sideHeading(sides[seat], seat, sides),
      ...powerLines(sides[seat], sides[otherSeat(seat)]),
      ...(view.round > 0 ? tableLines(sides[seat]) : []),
      ...handLines(sides[seat]),
    ]),
    ...choiceLines(view),
    ...effectLines([...inSight, ...laterForms], EFFECTS),
  ].join('\n');
}

function cardsInPlay({ hand, known, rows }: Side): Card[] {
  const onBoard = Object.values(rows).flatMap(({ slot, units }) =>
    slot ? [slot, ...units] : units,
  );
  return [...(hand ?? known), ...onBoard];
}

function phaseLine({ phase, round, starter, weather, sides }: GwentFullView): string {
  if (phase === 'initiative') return 'Before the deal: the seat with initiative picks who starts.';
  if (phase !== 'redraw') return `Round ${round}. Weather: ${pileText(weather)}`;
  const left = SEATS.map((seat) => `seat ${seat} has ${sides[seat].redrawsLeft}`).join(', ');
  return `Before round 1, which seat ${starter} opens: redraw a card, or keep the hand. Redraws left: ${left}`;
}

function powerLines({ perk, leader, leaderUsed }: Side, opponent: Side): string[] {
  const { description, alwaysOn } = abilityNamed(leader.ability);
  const ability = [leader.ability, leader.row ?? [], leader.weather ?? []].flat().join(' ');
  const status = alwaysOn ? 'always on' : 'not used yet';
  const isSilenced = opponent.leader.ability === 'silence';
  const power = isSilenced ? 'silenced' : leaderUsed ? 'used' : `${status}: ${description}`;
  return [
    `  perk ${perk}: ${perkNamed(perk).description}`,
    `  leader ${quotedName(leader)} ${ability}, ${power}`,
  ];
}

function tableLines({ rows, hand, discard }: Side): string[] {
  const holdsDecoy = hand?.some(({ effects }) => effects.includes('decoy'));
  const rowLines = ROWS.map((row) => {
    const { total, slot, units } = rows[row];
    const cards = units.map(
      (card) =>
        `${placedText(card)}${laterForm(card)}${holdsDecoy && isOrdinary(card) ? ` id ${card.id}` : ''}`,
    );
    const inSlot = slot ? ` (slot: ${faceText(slot)})` : '';
    return `  ${row} ${total}${inSlot}: ${cards.join(', ') || 'empty'}`;
  });
  return [...rowLines, `  discard: ${pileText(discard)}`];
}

function handLines({ hand, known }: Side): string[] {
  if (hand?.length) return ['  hand:', ...hand.map((card) => `    ${inFull(card)}`)];
  return known.length > 0 ? [`  known to be in hand: ${pileText(known)}`] : [];
}

function choiceLines({ pending }: GwentFullView): string[] {
  if (!pending) return [];
  const { seat, reason, from, cards } = pending;
  return [
    `Seat ${seat} must choose a card for ${reason}, from the ${from.zone} of seat ${from.seat}`,
    ...(cards ?? []).map((card) => `  ${inFull(card)}`),
  ];
}

function inFull(card: Card): string {
  return `${faceText(card)}${groups(card)}${laterForm(card)}, id ${card.id}`;
}

/** Said only where they are not the card's own name. */
function groups(card: Card): string {
  if (card.type !== 'unit') return '';
  const named = (label: string, name?: string): string =>
    name === undefined || name === card.name ? '' : ` (${label} ${quotedName({ name })})`;
  return named('group', card.group) + named('calls', card.musters);
}

function laterForm(card: Card): string {
  return card.type === 'unit' && card.becomes ? ` (becomes ${faceText(card.becomes)})` : '';
}
