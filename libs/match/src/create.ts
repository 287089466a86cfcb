import { commitmentTo, sealed } from './chain.js';
import { logFacts, type Step } from './decide.js';
import { LATEST_FORMAT, OWN_GAME_FORMAT, type Setup } from './events.js';
import { matchFrom } from './evolve.js';
import type { Game } from './game.js';
import { startPlay } from './phases.js';

export const LEAST_RATED_TURN_SECONDS = 10;

/** What the creator of a match decides. */
export interface Plan extends Pick<
  Setup,
  | 'seats'
  | 'invitation'
  | 'options'
  | 'visibility'
  | 'turnSeconds'
  | 'label'
  | 'seed'
  | 'loadouts'
  | 'entropy'
> {
  readonly id: string;
  /** True if the creator gave the seed, and so may know the deal. */
  readonly seedChosen: boolean;
}

/** What a replay takes from the log's first event, where a new match has it worked out. */
type Replayed = Pick<Setup, 'formatVersion' | 'rated'>;

/** The first step of a match. Play starts at once unless seat 1 has to be waited for. */
export function create(game: Game, plan: Plan, now: number, replayed?: Replayed): Step {
  const { id, seats, invitation, options, visibility, turnSeconds, label, seed } = plan;
  const { loadouts, entropy } = plan;
  const data: Setup = {
    formatVersion: replayed?.formatVersion ?? LATEST_FORMAT,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seats,
    invitation,
    options,
    visibility,
    turnSeconds,
    label,
    rated: hasFairOptions(game, options, replayed) && isRated(plan),
    seedCommitment: commitmentTo(seed),
    seed,
    ...(loadouts && { loadouts }),
    ...(entropy !== undefined && { entropy }),
  };
  const at = new Date(now).toISOString();
  const unhashed = { matchId: id, version: 1, step: 1, type: 'MatchCreated', at, data };
  const created = sealed(seed, '', unhashed);
  const match = matchFrom(created);

  const waits = invitation || seats[1].type === 'open';
  const rest = logFacts(game, match, waits ? [] : startPlay({ game, match, now }, seats), created);
  return { follows: '', events: [created, ...rest.events], match: rest.match };
}

/**
 * A replay does not ask a game from a file, whose author may have changed `isFair` since. Formats 1
 * and 2 rated such a game on any options, and in a later one the log's `rated` has to tell.
 */
function hasFairOptions(game: Game, options: object, replayed?: Replayed): boolean {
  if (game.file === undefined || !replayed) return game.isFair(options);
  return replayed.formatVersion < OWN_GAME_FORMAT || replayed.rated;
}

/** A match counts in the records only if nobody could tilt it. A joiner's deck can still undo that. */
function isRated({ seats, seedChosen, turnSeconds, loadouts }: Plan): boolean {
  return (
    seats.every(({ type }) => type !== 'computer') &&
    !seedChosen &&
    turnSeconds >= LEAST_RATED_TURN_SECONDS &&
    (loadouts ?? []).every((loadout) => loadout?.ranked ?? true)
  );
}
