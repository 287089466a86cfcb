import { signUp, until } from './index.js';

export const pathOf = ({ id }, rest = '') => `/v1/tournaments/${id}${rest}`;
export const read = (caller, cup, query) => caller.ok('GET', pathOf(cup, query));
export const act = (caller, cup, action, body) =>
  caller.ok('POST', pathOf(cup, `/${action}`), body);
export const eventsOf = async (caller, cup) =>
  (await read(caller, cup, '/events?limit=1000')).items;

export const field = (server, size) =>
  Promise.all(Array.from({ length: size }, (_, index) => signUp(server, `Seed ${index + 1}`)));

/** A public knockout, unless the request says otherwise, with the players as its seeds. */
export async function entered(organiser, players, request = {}) {
  const terms = { name: 'Cup', game: 'rpsls', format: 'knockout', visibility: 'public' };
  let cup = await organiser.ok('POST', '/v1/tournaments', { ...terms, ...request });
  for (const player of players) cup = await act(player, cup, 'join');
  return cup;
}

export async function started(organiser, players, request) {
  return act(organiser, await entered(organiser, players, request), 'start');
}

/** Waits until the tournament is as wanted, and gives it then. */
export function once(caller, cup, wanted) {
  return until(async () => {
    const latest = await read(caller, cup);
    return wanted(latest) && latest;
  });
}

export const finished = (caller, cup) => once(caller, cup, ({ status }) => status === 'finished');

/** In each match that is being played, whoever is later in `players` resigns. */
export async function favouritesWin(players, { pairings }) {
  for (const pairing of pairings.filter(({ decided }) => !decided)) {
    const loser = players.findLast(({ id }) => pairing.players.includes(id));
    const { status, body } = await loser.post(`/v1/matches/${pairing.matchIds.at(-1)}/resign`);
    if (status !== 200 && body.code !== 'match-over') throw new Error(body.detail);
  }
}

export async function playOut(players, cup) {
  let latest = await read(players[0], cup);
  while (latest.status === 'playing') {
    await favouritesWin(players, latest);
    latest = await read(players[0], cup, `?wait=30&after=${latest.version}`);
  }
  return latest;
}
