import type { AnyEvent, Schemas } from 'gemfall/client';

type Event = AnyEvent & Schemas['GwentFullEvent'];

/** The events of the last move. A table is only ever handed a log of its own game. */
export function newsIn(log: readonly AnyEvent[]): Event[] {
  return log.filter((event): event is Event => event.step === log.at(-1)?.step);
}

/** The ids of the cards that these events brought somewhere, or changed. */
export function touchedBy(news: readonly Event[]): Set<string> {
  return new Set(news.flatMap((event) => cardsOf(event).map(({ id }) => id)));
}

function cardsOf({ type, data }: Event): readonly { id: string }[] {
  if (type === 'CardRedrawn') return data.drawn ? [data.drawn] : [];
  if (type === 'CardsDrawn') return data.cause === null ? [] : (data.cards ?? []);
  return 'card' in data && data.card ? [data.card] : [];
}

/** The effect, perk or ability that an event is the work of, if any. */
export function causeOf({ type, data }: Event): string | undefined {
  switch (type) {
    case 'CardMoved':
    case 'CardsDrawn':
      return data.cause ?? undefined;
    case 'LeaderUsed':
      return data.leader.ability;
    case 'UnitTransformed':
      return 'berserker';
    case 'UnitHeld':
      return 'holds-ground';
    case 'HandPeeked':
      return 'peek';
    case 'WeatherSet':
      return data.card.effects[0];
    case 'WeatherCleared':
      return 'clear-weather';
    default:
      return undefined;
  }
}

/** The hand, deck or discard pile that a card has just come out of, as a `data-pile`. */
export function pileLeftBy(cardId: string, news: readonly Event[]): string | undefined {
  const event = news.find((one) => cardsOf(one).some(({ id }) => id === cardId));
  if (event?.type === 'CardMoved') return `${event.data.from.zone}-${event.data.from.seat}`;
  if (event?.type === 'CardPlayed') return `hand-${event.data.seat}`;
  const drawn = event?.type === 'CardsDrawn' || event?.type === 'CardRedrawn';
  return drawn ? `deck-${event.data.seat}` : undefined;
}

/** The pile that an effect has just sent a card to from a row, as a `data-pile`. */
export function pileJoinedBy(cardId: string, news: readonly Event[]): string | undefined {
  const moves = news.flatMap((event) => (event.type === 'CardMoved' ? [event.data] : []));
  const to = moves.findLast(({ card, from }) => card?.id === cardId && from.zone === 'row')?.to;
  return to && `${to.zone}-${to.seat}`;
}
