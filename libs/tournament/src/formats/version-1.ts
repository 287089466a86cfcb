// Where the rules of tournament format 1 differ from today's. A stored tournament keeps its rules, and
// its export is verified by running them again, so nothing here may ever change.
import { pointsOn, sum } from '../card.js';
import { type FormatName, MOST_DECIDERS } from '../events.js';
import { type Format, winIn } from './format.js';
import { bySeed, knockout, pairBracket } from './knockout.js';
import { roundRobin } from './round-robin.js';
import { lastSeat, seatDebt } from './seating.js';
import { offTheFold, pairSwiss, scoreGap, seatClash, swiss } from './swiss.js';

const CLAIMS = [seatDebt, lastSeat];

/** It knows no no-shows, plays every match and none again, and lets a player who has left win. */
function asFirstWritten(format: Format): Format {
  return {
    ...format,
    replays: false,
    recorded: (outcome) =>
      outcome.type === 'played' ? { type: 'played', winner: outcome.winner } : outcome,

    decide(tournament, pairing, players) {
      const deciders = pairing.matches.length - tournament.plan.matchesPerPairing;
      if (deciders < 0) return null;
      const won = winIn(pairing, players);
      if (won || format.allowsDraws) return won ?? { winner: null, reason: 'played' };
      return deciders < MOST_DECIDERS ? null : bySeed(tournament, players);
    },

    mayWin: () => true,
  };
}

export const VERSION_1: Readonly<Record<FormatName, Format>> = {
  'round-robin': asFirstWritten(roundRobin),
  swiss: {
    ...asFirstWritten(swiss),
    pair: (tournament) =>
      pairSwiss(tournament, CLAIMS, [scoreGap, seatClash(seatDebt), offTheFold]),
    tieBreak: ({ meetings }, { byPlayer }) =>
      sum(
        meetings
          .flatMap(({ opponent }) => byPlayer.get(opponent) ?? [])
          .map((card) => pointsOn(card, true)),
      ),
  },
  knockout: { ...asFirstWritten(knockout), pair: (tournament) => pairBracket(tournament, CLAIMS) },
};
