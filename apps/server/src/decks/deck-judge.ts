import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { type Decks, type Game, invalidField, type Refusal, Rulebook } from '#match';
import type { DeckStanding } from './deck.dto.js';

const listedSchema = z.array(z.object({ id: z.string() }));

/** Judges decks outside any match, by the rules of the game to which players bring them. */
@Injectable()
export class DeckJudge {
  constructor(private readonly rulebook: Rulebook) {}

  standingOf(deck: object): DeckStanding {
    const { loadout, problems } = this.game.decks.check(deck);
    return { playable: loadout !== null, ranked: loadout?.ranked ?? false, problems };
  }

  /** The deck that was sent, or the ready deck that was named. It is boxed, being any JSON. */
  deckIn(sent: object | string): { deck: object } | Refusal {
    if (typeof sent === 'object') return { deck: sent };
    const { decks } = this.game;
    const deck = readyDeck(decks, sent);
    if (deck) return { deck };
    return invalidField(
      'deck',
      `must be a deck, or one of: ${Object.keys(decks.ready).join(', ')}`,
    );
  }

  get effectIds(): string[] {
    return listedSchema.parse(this.game.catalogue.effects).map(({ id }) => id);
  }

  private get game(): Pick<Game, 'catalogue'> & { decks: Decks } {
    const { catalogue, decks } = this.rulebook.games.find((game) => game.decks) ?? {};
    if (!catalogue || !decks) throw new Error('No game takes decks.');
    return { catalogue, decks };
  }
}

export function readyDeck({ ready }: Decks, id: string): object | undefined {
  return Object.hasOwn(ready, id) ? ready[id] : undefined;
}
