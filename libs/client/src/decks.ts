import type { Client } from 'openapi-fetch';
import { body, keyed, type Keyed } from './api-call.js';
import type { paths } from './api.generated.js';
import type { DeckCheck, QueryOf, SavedDeck, Schemas } from './shapes.js';
import type { Abortable } from './transport.js';

/** A deck, finished or not, or a ready deck's id. */
type SentDeck = object | string;

interface NamedDeck {
  readonly name: string;
  readonly deck: SentDeck;
}

const one = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

const asJson = (deck: SentDeck): Schemas['DeckToCheck']['deck'] =>
  typeof deck === 'string' ? deck : { ...deck };

/** The check of any deck, and the caller's saved decks. */
export class Decks {
  constructor(private readonly api: Client<paths>) {}

  check(deck: SentDeck, { signal }: Abortable = {}): Promise<DeckCheck> {
    return body(this.api.POST('/v1/decks/check', { body: { deck: asJson(deck) }, signal }));
  }

  /** Give a file as a `Blob`, so that the server reads its byte-order mark. */
  checkCsv(
    csv: string | Blob,
    { signal, ...query }: Abortable & QueryOf<'checkDeck'> = {},
  ): Promise<Required<DeckCheck>> {
    const init = { params: { query }, headers: { 'content-type': 'text/csv' }, signal };
    return body(this.api.POST('/v1/decks/check', { ...init, body: '', bodySerializer: () => csv }));
  }

  save({ name, deck }: NamedDeck, options: Keyed = {}): Promise<SavedDeck> {
    const init = { body: { name, deck: asJson(deck) }, ...keyed(options) };
    return body(this.api.POST('/v1/decks', init));
  }

  /** All of them, newest first: one page holds more than a player may save. */
  async list({ signal }: Abortable = {}): Promise<readonly SavedDeck[]> {
    const page = this.api.GET('/v1/decks', { params: { query: { limit: 200 } }, signal });
    return (await body<Schemas['SavedDeckPage']>(page)).items;
  }

  read(id: string, { signal }: Abortable = {}): Promise<SavedDeck> {
    return body(this.api.GET('/v1/decks/{id}', { ...one(id), signal }));
  }

  replace(id: string, { name, deck }: NamedDeck): Promise<SavedDeck> {
    return body(this.api.PUT('/v1/decks/{id}', { ...one(id), body: { name, deck: asJson(deck) } }));
  }

  async delete(id: string): Promise<void> {
    await this.api.DELETE('/v1/decks/{id}', one(id));
  }
}
