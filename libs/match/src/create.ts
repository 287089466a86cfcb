import { commitmentTo, sealed } from './chain.js';
import { logFacts, type Step } from './decide.js';
import { FORMAT_VERSION, type Setup } from './events.js';
import { matchFrom } from './evolve.js';
import type { Game } from './game.js';
import { startPlay } from './phases/turns.js';

const LEAST_RATED_TURN_SECONDS = 10;

/** What the creator of a match decides. */
export interface Plan extends Pick<
  Setup,
  'seats' | 'invitation' | 'options' | 'visibility' | 'turnSeconds' | 'label' | 'seed'
> {
  readonly id: string;
  /** True if the creator gave the seed, and so may know the deal. */
  readonly seedChosen: boolean;
}

/** The first step of a match. Play starts at once unless seat 1 has to be waited for. */
export function create(game: Game, plan: Plan, now: number): Step {
  const { id, seats, invitation, options, visibility, turnSeconds, label, seed } = plan;
  const data: Setup = {
    formatVersion: FORMAT_VERSION,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seats,
    invitation,
    options,
    visibility,
    turnSeconds,
    label,
    rated: isRated(game, plan),
    seedCommitment: commitmentTo(seed),
    seed,
  };
  const at = new Date(now).toISOString();
  const unhashed = { matchId: id, version: 1, step: 1, type: 'MatchCreated', at, data };
  const created = sealed(seed, '', unhashed);
  const match = matchFrom(created);

  const waits = invitation || seats[1].type === 'open';
  const rest = logFacts(game, match, waits ? [] : startPlay({ game, match, now }, seats), created);
  return { events: [created, ...rest.events], match: rest.match };
}

/** A match counts in the records only if nobody could tilt it. */
function isRated(game: Game, { seats, seedChosen, turnSeconds, options }: Plan): boolean {
  return (
    seats.every(({ type }) => type !== 'computer') &&
    !seedChosen &&
    turnSeconds >= LEAST_RATED_TURN_SECONDS &&
    game.isFair(options)
  );
}
