// Runs a tournament through the API, for tests of what shows it.
import { until } from './index.js';

export const organise = (organiser, terms) =>
  organiser.ok('POST', '/v1/tournaments', { name: 'Club night', game: 'rpsls', ...terms });

export async function enter({ id }, players) {
  for (const player of players) await player.ok('POST', `/v1/tournaments/${id}/join`);
}

/** Plays it to its end. In each match, whoever comes later in `players` resigns. */
export function decide({ id }, players) {
  const placeOf = (playerId) => players.findIndex((player) => player.id === playerId);
  return until(async () => {
    const { status, pairings } = await players[0].ok('GET', `/v1/tournaments/${id}`);
    for (const pairing of pairings.filter(({ decided }) => !decided)) {
      const loser = players[Math.max(...pairing.players.map(placeOf))];
      // The match may be yet to start, or be over already.
      await loser.post(`/v1/matches/${pairing.matchIds.at(-1)}/resign`);
    }
    return status === 'finished';
  }, 30_000);
}
