// Buchholz is the sum of your opponents' points. Rounds that were not played count as in article 16
// of FIDE's tie-break rules (Handbook C.07), in the edition of March 2026.
import { type Card, pointsOn, sum } from '../card.js';
import type { Field } from './format.js';

/** A round that a player did not play counts as one against a dummy, who has that player's points. */
export function buchholz(card: Card, { byPlayer, rounds }: Field): number {
  const own = pointsOn(card, true);
  const met = card.meetings.map(({ opponent, contested }) => {
    const theirs = worthAsOpponent(byPlayer.get(opponent));
    // 16.4.1: in a forfeit, the dummy has no more than the opponent whom it stands for.
    return contested ? theirs : Math.min(own, theirs);
  });
  // 16.4.2: in any other round, no more than a player who drew throughout.
  return sum(met) + (card.byes + card.unpaired) * Math.min(own, rounds / 2);
}

/** 16.3: each round after a player has left counts as a draw, so that it costs their opponents little. */
function worthAsOpponent(card: Card | undefined): number {
  return card ? pointsOn(card, true) + card.unpaired / 2 : 0;
}
