import type { Schemas } from '#client';
import { type Cast, counted, does, nameOf } from '../cast.js';
import { roundResult as byTotals, titleOf } from '../gwent/index.js';
import { printable } from '../printable.js';
import { abilityOf, choiceOf, inFull, placeOf, whose } from './cards.js';

type Moved = Extract<Schemas['GwentFullEvent'], { type: 'CardMoved' }>['data'];

/** It is told by where the card went, so a new effect that moves cards needs no words here. */
function cardMoved({ card, from, to, cause }: Moved, cast: Cast): string {
  const why = titleOf(cause);
  const [what, name] = card ? [inFull(card), printable(card.name)] : ['a card', 'A card'];
  const [source, target] = [placeOf(from, cast), placeOf(to, cast)];
  if (from.zone === 'nowhere' && to.zone === 'discard') return `${name} goes to ${target}.`;
  if (from.zone === 'nowhere') return `${why} brings ${what} to ${target}.`;
  if (to.zone === 'nowhere') return `${why} takes ${what} from ${source}, and it vanishes.`;
  if (to.zone === 'discard') {
    if (from.zone === 'row') return `${why} destroys ${what} in ${source}.`;
    if (from.zone === 'weather') return `${name} leaves the weather for ${target}.`;
    return `${why} discards ${what} from ${source}.`;
  }
  if (to.zone === 'row' && from.zone === 'discard') {
    return `${why} revives ${what} in ${target}.`;
  }
  const called = to.zone === 'weather' || (to.zone === 'row' && from.zone !== 'row');
  return `${why} ${called ? 'calls' : 'moves'} ${what} from ${source} to ${target}.`;
}

type Event = Schemas['GwentFullEvent'];
type Data<Type> = Extract<Event, { type: Type }>['data'];

/** The row that each kind of weather reaches. */
export const ROW_UNDER: Readonly<Record<string, string>> = {
  'biting-frost': 'melee',
  'impenetrable-fog': 'ranged',
  'torrential-rain': 'siege',
};

export function narrateGwentFull({ type, data }: Event, cast: Cast): string | null {
  switch (type) {
    case 'StarterChosen':
      return `${does(cast, data.seat, 'use')} Initiative to go ${data.starter === data.seat ? 'first' : 'second'}.`;
    case 'CardsDrawn':
      return cardsDrawn(data, cast);
    case 'CardRedrawn':
      return data.card && data.drawn
        ? `${does(cast, data.seat, 'swap')} ${printable(data.card.name)} for ${inFull(data.drawn)}.`
        : `${does(cast, data.seat, 'redraw')} a card.`;
    case 'HandKept':
      if (data.automatic) return null;
      return `${does(cast, data.seat, 'keep')} ${placeOf({ zone: 'hand', seat: data.seat }, cast, data.seat)}.`;
    case 'RoundStarted':
      return `Round ${data.round} begins. ${does(cast, data.starter, 'open')}.`;
    case 'CardPlayed':
      return cardPlayed(data, cast);
    case 'LeaderUsed':
      return `${does(cast, data.seat, 'use')} the leader ${printable(data.leader.name)} (${abilityOf(data.leader)}).`;
    case 'ChoiceAsked':
      return `${titleOf(data.reason)}: ${data.seat === cast.you ? 'you' : nameOf(cast, data.seat)} must choose ${choiceOf(data, cast)}.`;
    case 'CardMoved':
      return cardMoved(data, cast);
    case 'UnitTransformed':
      return `A catalyst turns a berserker in ${whose(cast, data.seat)} ${data.row} row into ${inFull(data.card)}.`;
    case 'UnitHeld':
      return `Holds ground keeps ${inFull(data.card)} on ${whose(cast, data.seat)} side for the next round.`;
    case 'HandPeeked':
      return handPeeked(data, cast);
    case 'WeatherSet':
      return weatherSet(data);
    case 'WeatherCleared':
      return data.cardIds.length > 0 ? 'The weather clears.' : 'The sky was already clear.';
    case 'PlayerPassed':
      return `${does(cast, data.seat, 'pass')}${data.automatic ? ', with nothing left to play' : ''}.`;
    case 'RoundEnded':
      return roundResult(data, cast);
    case 'GemLost':
      return `${does(cast, data.seat, 'lose')} a gem: ${data.gemsLeft} left.`;
    default:
      // A choice is told by the move of the card that was chosen.
      return null;
  }
}

/** Only the perk gives a winner to a round with equal totals. */
export function roundResult(result: Data<'RoundEnded'>, cast: Cast): string {
  const { round, totals, winner } = result;
  if (winner === null || totals[0] !== totals[1]) return byTotals(result, cast);
  return `${does(cast, winner, 'win')} round ${round}, tied at ${totals[0]}, by the perk Wins ties.`;
}

function cardsDrawn({ seat, count, cause, cards }: Data<'CardsDrawn'>, cast: Cast): string {
  const drawn = `${does(cast, seat, 'draw')} ${count === 0 ? 'nothing' : counted(count, 'card')}`;
  if (cause === null) return `${drawn}.`;
  return `${drawn} by ${titleOf(cause)}${count === 0 ? ': the deck is empty' : named(cards)}.`;
}

function cardPlayed({ seat, card, to }: Data<'CardPlayed'>, cast: Cast): string {
  const played = `${does(cast, seat, 'play')} ${inFull(card)}`;
  const asPrinted = card.type === 'unit' && card.row === to.row && to.seat === seat;
  if (to.zone === 'discard' && card.type === 'weather' && !card.effects.includes('clear-weather')) {
    return `${played}, which adds nothing to the weather.`;
  }
  if (asPrinted || to.row === undefined) return `${played}.`;
  return `${played} into ${placeOf(to, cast, seat)}.`;
}

function handPeeked({ seat, count, cards }: Data<'HandPeeked'>, cast: Cast): string {
  const hand = placeOf({ zone: 'hand', seat: seat === 0 ? 1 : 0 }, cast);
  return `${does(cast, seat, 'see')} ${counted(count, 'card')} of ${hand}${named(cards)}.`;
}

function weatherSet({ card }: Data<'WeatherSet'>): string | null {
  const rows = card.effects.flatMap((effect) => ROW_UNDER[effect] ?? []);
  if (rows.length === 0) return null;
  return `${printable(card.name)} weakens the ${rows.join(' and ')} rows of both sides.`;
}

/** Nothing, for cards that the reader may not see. */
function named(cards: readonly { name: string }[] = []): string {
  return cards.length > 0 ? `: ${cards.map(({ name }) => printable(name)).join(', ')}` : '';
}
