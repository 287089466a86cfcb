import { commitmentTo, sealed } from './chain.js';
import { logFacts, type Step } from './decide.js';
import {
  BRINGING_FORMAT,
  FIRST_FORMAT,
  OWN_GAME_FORMAT,
  type Setup,
  UNLISTED_FORMAT,
} from './events.js';
import { matchFrom } from './evolve.js';
import type { Game } from './game.js';
import { isUnlisted } from './match.js';
import { startPlay } from './phases/turns.js';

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
  /** In a replay, the format that the log began in. */
  readonly formatVersion?: number;
  /** In a replay, whether the log began as rated. */
  readonly rated?: boolean;
}

/** The first step of a match. Play starts at once unless seat 1 has to be waited for. */
export function create(game: Game, plan: Plan, now: number): Step {
  const { id, seats, invitation, options, visibility, turnSeconds, label, seed } = plan;
  const { loadouts, entropy } = plan;
  const brought = { ...(loadouts && { loadouts }), ...(entropy !== undefined && { entropy }) };
  const isFair = hasFairOptions(game, plan);
  const data: Setup = {
    // The earliest format that can hold the match, so that as many verifiers as possible read it.
    formatVersion: Math.max(
      Object.keys(brought).length > 0 ? BRINGING_FORMAT : FIRST_FORMAT,
      game.file !== undefined && !isFair ? OWN_GAME_FORMAT : FIRST_FORMAT,
      isUnlisted(plan) ? UNLISTED_FORMAT : FIRST_FORMAT,
    ),
    game: game.id,
    rulesVersion: game.rulesVersion,
    seats,
    invitation,
    options,
    visibility,
    turnSeconds,
    label,
    rated: isFair && isRated(plan),
    seedCommitment: commitmentTo(seed),
    seed,
    ...brought,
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
 * A replay takes the fairness of a game from a file from the log's format, and does not ask again.
 * The earlier formats rated any options, and the author may have changed `isFair` since. An
 * unlisted match is in the later format whatever its options, so there `rated` has to tell.
 */
function hasFairOptions(game: Game, plan: Plan): boolean {
  const { options, formatVersion, rated = false } = plan;
  if (game.file === undefined || formatVersion === undefined) return game.isFair(options);
  return isUnlisted(plan) ? rated : formatVersion < OWN_GAME_FORMAT;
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
