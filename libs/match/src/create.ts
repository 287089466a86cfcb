import { countTeams } from '#ranking';
import { commitmentTo, sealed } from './chain.js';
import { secondsAllowed } from './clocks.js';
import { logFacts, type Step } from './decide.js';
import type { Setup } from './events.js';
import { matchFrom } from './evolve.js';
import { isWinnerOnly, LATEST_FORMAT } from './formats.js';
import type { Game } from './game.js';
import { teamsOf } from './match.js';
import { startIfFull } from './phases/waiting.js';

export const LEAST_RATED_SECONDS = 10;

/** What the creator of a match decides. */
export interface Plan extends Pick<
  Setup,
  | 'seats'
  | 'host'
  | 'seatDrawn'
  | 'invitation'
  | 'options'
  | 'visibility'
  | 'turnSeconds'
  | 'clock'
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

/** The first step of a match. Play starts at once unless some seat has to be waited for. */
export function create(game: Game, plan: Plan, now: number, replayed?: Replayed): Step {
  const { id, seats, invitation, options, visibility, turnSeconds, label, seed } = plan;
  const { loadouts, entropy, host = 0, seatDrawn, clock } = plan;
  const teams = replayed && isWinnerOnly(replayed) ? undefined : game.teams?.(seats.length);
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
    rated: hasFairOptions(game, options, replayed) && isRated(plan, teamsOf({ teams, seats })),
    seedCommitment: commitmentTo(seed),
    seed,
    ...(loadouts && { loadouts }),
    ...(entropy !== undefined && { entropy }),
    ...(host !== 0 && { host }),
    ...(seatDrawn && { seatDrawn }),
    ...(teams && { teams }),
    ...(clock && { clock }),
  };
  const at = new Date(now).toISOString();
  const unhashed = { matchId: id, version: 1, step: 1, type: 'MatchCreated', at, data };
  const created = sealed(seed, '', unhashed);
  const match = matchFrom(created);

  const rest = logFacts(game, match, startIfFull({ game, match, now }), created);
  return { follows: '', events: [created, ...rest.events], match: rest.match };
}

/**
 * A replay does not ask a game from a file, whose author may have changed `isFair` since. Formats 1
 * and 2 rated such a game on any options, and in a later one the log's `rated` has to tell.
 */
function hasFairOptions(game: Game, options: object, replayed?: Replayed): boolean {
  if (game.file === undefined || !replayed) return game.isFair(options);
  return isWinnerOnly(replayed) || replayed.rated;
}

/** A match counts in the records only if nobody could tilt it. Whoever comes later can still undo that. */
function isRated(plan: Plan, teams: readonly number[]): boolean {
  return (
    plan.seats.every(({ type }) => type !== 'computer') &&
    countTeams(teams) > 1 &&
    !plan.seedChosen &&
    secondsAllowed(plan) >= LEAST_RATED_SECONDS &&
    (plan.loadouts ?? []).every((loadout) => loadout?.ranked ?? true)
  );
}
