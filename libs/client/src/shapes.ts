// The API's shapes by their short names. All come from the OpenAPI document.
import type { components, operations } from './api.generated.js';

export type Schemas = components['schemas'];

/** Its `game` tells TypeScript what its `state`, `options` and `legalMoves` hold. */
export type Match = Schemas['Match'];
export type MatchOf<Game extends Match['game']> = Extract<Match, { game: Game }>;
export type MatchSummary = Schemas['MatchSummary'];
export type NewMatch = Schemas['NewMatch'];
export type Move = Schemas['Move'];
export type MatchEvent = Schemas['Event'];
export type RematchOffer = Schemas['RematchOffer'];
export type Seat = Schemas['Seat'];
/** A seat of a built-in game, whose views hold pairs. */
export type SeatOfTwo = Schemas['SeatOfTwo'];
export type Result = Schemas['Result'];
export type Site = Schemas['Site'];
export type GameInfo = Schemas['GameInfo'];
export type Deck = Schemas['Deck'];
export type DeckCheck = Schemas['DeckCheck'];
export type DeckProblem = Schemas['DeckProblem'];
export type SavedDeck = Schemas['SavedDeck'];
export type Seek = Schemas['Seek'];
export type NewSeek = Omit<Schemas['NewSeek'], 'game'> & { readonly game: string };
export type Tournament = Schemas['Tournament'];
export type TournamentSummary = Schemas['TournamentSummary'];
export type TournamentEvent = Schemas['TournamentEvent'];
export type Standing = Schemas['Standing'];
export type Pairing = Schemas['Pairing'];
export type NewTournament = Omit<Schemas['NewTournament'], 'game' | 'options'> & {
  readonly game: string;
  readonly options?: object | null;
};
export type ProblemDocument = Schemas['ProblemDocument'];

/**
 * A match of a game of one's own. Give the types of its view and its moves, if you know them. A client
 * of it sends any `M`, also one that `legalMoves` does not list, as where the game lists only examples.
 */
export type OwnMatch<View = unknown, M = OwnMove> = Omit<
  Schemas['OwnMatch'],
  'state' | 'legalMoves'
> & {
  readonly state: View | null;
  readonly legalMoves: readonly M[];
};
export type OwnMove = Schemas['OwnMove'];
export type OwnEvent = Schemas['EventEnvelope'] & Schemas['OwnEvent'];
export type NewOwnMatch = Omit<NewMatch, 'game' | 'options'> & {
  readonly game: string;
  readonly options?: object | null;
};

/** Of a built-in game, or of one's own. */
export type AnyMatch = Match | OwnMatch;
export type AnyMove = Move | OwnMove;
export type AnyEvent = MatchEvent | OwnEvent;

/** What a client can be a client of: `Match`, some `OwnMatch`, or a union of them. */
export interface Playable {
  readonly game: string;
  readonly legalMoves: readonly object[];
}
export type NewMatchFor<M extends Playable> = M extends Match ? NewMatch : NewOwnMatch;
export type MoveIn<M extends Playable> = M extends Match ? Move : M['legalMoves'][number];
export type EventIn<M extends Playable> = M extends Match ? MatchEvent : AnyEvent;

/** True of a match or a tournament in which nothing more can happen. */
export const isOver = ({ status }: Pick<MatchSummary | TournamentSummary, 'status'>): boolean =>
  status === 'finished' || status === 'cancelled';

export type QueryOf<Operation extends keyof operations> = NonNullable<
  operations[Operation]['parameters']['query']
>;
