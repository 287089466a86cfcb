import {
  difference,
  type Game,
  type Match,
  otherSeat,
  playerIn,
  type Rulebook,
  type Seat,
  unsettled,
} from '#match';
import type { Terms } from '../first-step.js';

/**
 * The same match with a new deal. Whoever offers takes seat 0, as the sender of any invitation does.
 * The label stays behind, or an organiser who lists by it would find matches that nobody paired.
 */
export function sameTerms(game: Game, { seats, setup }: Match, offerer: Seat, id: string): Terms {
  const other = otherSeat(offerer);
  const options = unsettled(game, setup.options);
  return {
    id,
    seats: [seats[offerer], seats[other]],
    invitation: seats[other].type === 'player',
    options: offerer === 0 ? options : (game.swapSeats?.(options) ?? options),
    loadouts: setup.loadouts && [setup.loadouts[offerer], setup.loadouts[other]],
    visibility: setup.visibility,
    turnSeconds: setup.turnSeconds,
  };
}

/** Whether an offer gives each player what a rematch of `played` would, whichever match it follows. */
export function hasSameTerms(rulebook: Rulebook, offer: Match, played: Match): boolean {
  const { game: gameId, rulesVersion } = played.setup;
  if (offer.setup.game !== gameId || offer.setup.rulesVersion !== rulesVersion) return false;
  const game = rulebook.of(played.setup);
  const offerer = playerIn(offer.seats[0]) === playerIn(played.seats[0]) ? 0 : 1;
  const wanted = sameTerms(game, played, offerer, offer.id);
  return difference(wanted, sameTerms(game, offer, 0, offer.id)) === null;
}
