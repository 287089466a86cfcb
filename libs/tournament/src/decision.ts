import type { Pair } from '#match';
import type { Decision } from './events.js';
import { formatOf } from './formats/formats.js';
import {
  aheadOf,
  cameTo,
  matchesWon,
  type Pairing,
  type ScheduledMatch,
  wasContested,
} from './pairing.js';
import { hasLeft, type Playing } from './tournament.js';

/** How a pairing ends that waits for no match, or null if it has another to play. */
export function decisionOn(
  tournament: Playing,
  pairing: Pairing,
  players: Pair<string>,
): Decision | null {
  if (players.some((playerId) => hasLeft(tournament, playerId)))
    return byForfeit(tournament, pairing, players);
  if (matchToReplay(tournament, pairing)) return null;
  return formatOf(tournament.plan).decide(tournament, pairing, players);
}

/** A match that was called off, or could not start, is played again, but only once. */
export function matchToReplay({ plan }: Playing, { matches }: Pairing): ScheduledMatch | undefined {
  const last = matches.at(-1);
  const isOwed = last?.outcome?.type !== 'played' && last?.replaces === undefined;
  return isOwed && formatOf(plan).replays ? last : undefined;
}

/** Each match that was not played counts for the one who stayed, unless they missed the last. */
function byForfeit(tournament: Playing, pairing: Pairing, players: Pair<string>): Decision {
  const { plan } = tournament;
  const played = pairing.matches.filter(({ outcome }) => outcome?.type === 'played');
  const missedLast = (id: string): boolean =>
    played.flatMap((match) => cameTo(match, id) ?? []).at(-1) === false;
  const stayer = players.find((id) => !hasLeft(tournament, id) && !missedLast(id)) ?? null;
  const unplayed = Math.max(0, plan.matchesPerPairing - played.length);
  const winner = aheadOf(
    players,
    (playerId) => matchesWon(pairing, playerId) + (playerId === stayer ? unplayed : 0),
  );
  const contested = wasContested(pairing);
  if (winner !== null) {
    const isForfeit = !contested || (winner === stayer && unplayed > 0);
    return { winner, reason: isForfeit ? 'forfeit' : 'played' };
  }
  if (formatOf(plan).allowsDraws && contested) return { winner, reason: 'played' };
  return { winner: stayer, reason: stayer === null ? 'void' : 'forfeit' };
}
