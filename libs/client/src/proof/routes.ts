import { GemfallError } from '../errors.js';
import type { MatchSummary, RematchOffer, Schemas } from '../shapes.js';
import type { Abortable } from '../transport.js';
import type { Keys } from './kept.js';

/** What proof needs of any game's match. */
export type MatchHead = Pick<
  MatchSummary,
  'id' | 'status' | 'version' | 'hash' | 'you' | 'host' | 'seats' | 'seedCommitment'
>;

/** What a match, or a list of them, shows of its terms. */
export interface Shown extends Pick<
  MatchSummary,
  'id' | 'status' | 'seats' | 'turnSeconds' | 'visibility'
> {
  readonly game: string;
  readonly options: unknown;
  readonly host?: MatchSummary['host'];
  readonly clock?: MatchSummary['clock'];
}

/** A match as it is read. */
export type Read = MatchHead & Shown & Pick<MatchSummary, 'awaited' | 'teams'>;

/** The part of the API that proof is gathered from. */
export interface Routes<M = unknown> {
  readonly decks: { read(id: string, options: Abortable): Promise<{ readonly deck: object }> };
  deal(options: Abortable): Promise<Schemas['Deal']>;
  read(id: string, options: Abortable & { wait?: number }): Promise<M & Read>;
  rematchOffer(id: string, options: Abortable): Promise<RematchOffer | null>;
  receipt(id: string, options: Abortable): Promise<string>;
  keys(options: Abortable): Promise<Keys>;
  export(id: string, options: Abortable & { signed?: boolean }): Promise<Schemas['MatchExport']>;
}

/** Undefined if the server will not give it, as with a private match. An outage still throws. */
export async function unlessRefused<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof GemfallError && error.status < 500 && error.status !== 429)
      return undefined;
    throw error;
  }
}
