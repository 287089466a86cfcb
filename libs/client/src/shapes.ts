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
export type Seat = Schemas['Seat'];
export type GameInfo = Schemas['GameInfo'];
export type ProblemDocument = Schemas['ProblemDocument'];

export type QueryOf<Operation extends keyof operations> = NonNullable<
  operations[Operation]['parameters']['query']
>;
