import { leaderOf, type Pair, pairOf } from '#match';
import type { Decision } from './events.js';
import { formatOf } from './formats/formats.js';
import { MOST_DECIDERS } from './limits.js';
import { matchesWon, type Pairing } from './pairing.js';
import { hasLeft, type Playing } from './tournament.js';

/** How a pairing ends that waits for no match, or null if it has another to play. */
export function decisionOn(
  tournament: Playing,
  pairing: Pairing,
  players: Pair<string>,
): Decision | null {
  const staying = players.filter((playerId) => !hasLeft(tournament, playerId));
  return staying.length === players.length
    ? byPlay(tournament, pairing, players)
    : byForfeit(tournament, pairing, players, staying[0] ?? null);
}

function byPlay(
  { plan, entrants }: Playing,
  pairing: Pairing,
  players: Pair<string>,
): Decision | null {
  const deciders = pairing.matches.length - plan.matchesPerPairing;
  if (deciders < 0) return null;
  const winner = aheadOf(players, (playerId) => matchesWon(pairing, playerId));
  if (winner !== null || formatOf(plan).allowsDraws) return { winner, reason: 'played' };
  if (deciders < MOST_DECIDERS) return null;
  const higherSeed = entrants.find(({ playerId }) => players.includes(playerId));
  return { winner: higherSeed?.playerId ?? null, reason: 'seed' };
}

/** Each match that was not played counts for the one who stayed, if either did. */
function byForfeit(
  { plan }: Playing,
  pairing: Pairing,
  players: Pair<string>,
  stayer: string | null,
): Decision {
  const played = pairing.matches.filter(({ outcome }) => outcome?.type === 'played').length;
  const unplayed = Math.max(0, plan.matchesPerPairing - played);
  const winner = aheadOf(
    players,
    (playerId) => matchesWon(pairing, playerId) + (playerId === stayer ? unplayed : 0),
  );
  if (winner !== null)
    return { winner, reason: winner === stayer && unplayed > 0 ? 'forfeit' : 'played' };
  if (formatOf(plan).allowsDraws && played > 0) return { winner, reason: 'played' };
  return { winner: stayer, reason: stayer === null ? 'void' : 'forfeit' };
}

function aheadOf(players: Pair<string>, scoreOf: (playerId: string) => number): string | null {
  const leader = leaderOf(pairOf((seat) => scoreOf(players[seat])));
  return leader === null ? null : players[leader];
}
