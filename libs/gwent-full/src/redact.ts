import { knowsSecretsOf, type Viewer } from '#match';
import type { GwentFullEvent } from './events.js';
import { isHidden } from './places.js';

/** What is left of an event's data for this viewer, or null if nothing in it is hidden. */
export function redact({ type, data }: GwentFullEvent, viewer: Viewer): object | null {
  switch (type) {
    case 'DeckShuffled':
      return { seat: data.seat };
    case 'CardsDrawn': {
      const { seat, count, cause } = data;
      return knowsSecretsOf(viewer, seat) ? null : { seat, count, cause };
    }
    case 'CardRedrawn': {
      const { seat, card, drawn } = data;
      return knowsSecretsOf(viewer, seat) ? { seat, card, drawn } : { seat };
    }
    case 'CardChosen': {
      const { seat, from, row } = data;
      return !isHidden(from) || knowsSecretsOf(viewer, seat) ? null : { seat, from, row };
    }
    case 'CardMoved': {
      const { from, to, cause, sourceId } = data;
      const seen = !isHidden(from) || !isHidden(to) || knowsSecretsOf(viewer, to.seat);
      return seen ? null : { from, to, cause, sourceId };
    }
    case 'HandPeeked':
      return knowsSecretsOf(viewer, data.seat) ? null : { seat: data.seat, count: data.count };
    case 'StarterChosen':
    case 'HandKept':
    case 'RoundStarted':
    case 'CardPlayed':
    case 'LeaderUsed':
    case 'ChoiceAsked':
    case 'UnitTransformed':
    case 'UnitHeld':
    case 'WeatherSet':
    case 'WeatherCleared':
    case 'PlayerPassed':
    case 'RoundEnded':
    case 'GemLost':
      return null;
  }
}
