import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { type Decks, type Game, invalid, type Loadout, pathOf, type Refusal } from '#match';
import { isUuid } from '../http/fields.js';
import { readyDeck } from './deck-checker.js';

/** A deck as a request gives it for one seat. */
export interface AskedDeck {
  /** A ready deck's id, a saved deck's id, or the deck itself. Left out, the first ready deck. */
  readonly deck: unknown;
  /** Where it stands in the request, with dots. */
  readonly field: string;
  /** Whose saved decks it may name. */
  readonly ownerId: string | null;
  /** True against a person who has not agreed to any deck. */
  readonly rankedOnly: boolean;
}

const NOT_RANKED = 'must be a ranked deck against a person, unless the match has options.anyDeck';

/** Turns the `deck` that a player brings to a match into what its log will hold. */
@Injectable()
export class BroughtDecks {
  constructor(private readonly database: Database) {}

  async loadoutFor(game: Game, asked: AskedDeck): Promise<Loadout | Refusal> {
    const { deck, field, ownerId, rankedOnly } = asked;
    const path = field.split('.');
    const { decks } = game;
    if (!decks)
      return invalid([{ path, detail: `is not for ${game.id}, to which nobody brings one` }]);

    const named = deck ?? Object.keys(decks.ready)[0];
    const written = typeof named === 'string' ? await this.find(decks, named, ownerId) : named;
    if (written === undefined) {
      const ready = Object.keys(decks.ready).join(', ');
      const detail = `must be a deck, the id of one that its player has saved, or one of: ${ready}`;
      return invalid([{ path, detail }]);
    }

    const { loadout, problems } = decks.check(decks.asMeant(written));
    if (loadout && (loadout.ranked || !rankedOnly)) return loadout;
    const faults = problems
      .filter(({ prevents }) => prevents === (loadout ? 'ranking' : 'play'))
      .map(({ pointer, detail }) => ({ path: [...path, ...pathOf(pointer)], detail }));
    return invalid(loadout ? [{ path, detail: NOT_RANKED }, ...faults] : faults);
  }

  private async find(decks: Decks, id: string, owner: string | null): Promise<unknown> {
    const ready = readyDeck(decks, id);
    if (ready || !isUuid(id) || !isUuid(owner)) return ready;
    const saved = await this.database.prisma.savedDeck.findFirst({ where: { id, owner } });
    return saved ? JSON.parse(saved.deck) : undefined;
  }
}
