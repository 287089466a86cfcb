import { Injectable } from '@nestjs/common';
import { type Decks, invalidField, type Refusal, Rulebook } from '#match';
import type { DeckStanding } from './deck.dto.js';

/** Judges decks outside any match, by the rules of the game to which players bring them. */
@Injectable()
export class DeckJudge {
  constructor(private readonly rulebook: Rulebook) {}

  standingOf(deck: object): DeckStanding {
    const { loadout, problems } = this.decks.check(this.asMeant(deck));
    return { playable: loadout !== null, ranked: loadout?.ranked ?? false, problems };
  }

  asMeant(deck: object): object {
    return this.decks.asMeant(deck) ?? deck;
  }

  /** The deck that was meant, or the ready deck that was named. It is boxed, being any JSON. */
  deckIn(sent: object | string): { deck: object } | Refusal {
    if (typeof sent === 'object') return { deck: this.asMeant(sent) };
    const deck = readyDeck(this.decks, sent);
    if (deck) return { deck };
    const ready = Object.keys(this.decks.ready).join(', ');
    return invalidField('deck', `must be a deck, or one of: ${ready}`);
  }

  get catalogue(): Decks['catalogue'] {
    return this.decks.catalogue;
  }

  private get decks(): Decks {
    const { decks } = this.rulebook.games.find((game) => game.decks) ?? {};
    if (!decks) throw new Error('No game takes decks.');
    return decks;
  }
}

export function readyDeck({ ready }: Decks, id: string): object | undefined {
  return Object.hasOwn(ready, id) ? ready[id] : undefined;
}
