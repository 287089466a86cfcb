// Players who go on whatever happens to the servers, and who note all that they are told.
import { followStream, playOverRest } from './rest-seat.mjs';
import { Route, WAIT_SECONDS } from './route.mjs';
import { playOverSocket } from './socket-seat.mjs';

export class Traffic {
  /** Each with the moves that were answered for each seat, and the versions that each follower heard. */
  matches = [];
  tournaments = [];
  answeredMoves = 0;
  socketMoves = 0;
  #ending = false;
  #players = [];

  constructor(urls, below) {
    this.route = new Route(urls, below);
  }

  /** Keeps playing matches of a game. The seats after the players' are the computer's. */
  addTable(game, players, terms) {
    this.#keepPlaying(async () => (await this.begin(game, players, terms)).playOut());
  }

  /** Begins one match, in which nobody moves until `playOut`. */
  async begin(game, players, { sockets = false, seats = 2, ...terms } = {}) {
    const [host, ...guests] = players;
    const opponents = Array.from({ length: seats - 1 }, (_, index) =>
      guests[index] ? { type: 'player', id: guests[index].id } : { type: 'computer' },
    );
    const { id } = await this.route.insist(host, 'POST', '/v1/matches', {
      game,
      opponents,
      ...terms,
    });
    const join = (guest) => this.route.insist(guest, 'POST', `/v1/matches/${id}/join`);
    await Promise.all(guests.map(join));
    return { playOut: () => this.#playMatch(id, players, sockets) };
  }

  /** Keeps playing round robins, one after another. */
  addTournaments(game, players) {
    const [organiser] = players;
    const terms = { name: 'Cup', game, format: 'round-robin', visibility: 'public' };
    this.#keepPlaying(async () => {
      const { id } = await this.route.insist(organiser, 'POST', '/v1/tournaments', terms);
      const path = `/v1/tournaments/${id}`;
      const played = new Set();
      this.tournaments.push({ id, players, played });
      for (const player of players) await this.route.insist(player, 'POST', `${path}/join`);
      let cup = await this.route.insist(organiser, 'POST', `${path}/start`);
      while (cup.status === 'playing') {
        const fresh = cup.pairings
          .flatMap(({ matchIds }) => matchIds)
          .filter((one) => !played.has(one));
        for (const matchId of fresh) played.add(matchId);
        await Promise.all(fresh.map((matchId) => this.#playPairing(matchId, players)));
        const news = `${path}?wait=${WAIT_SECONDS}&after=${cup.version}`;
        cup = await this.route.insist(organiser, 'GET', news);
      }
    });
  }

  /** Lets every match and tournament be played to its end. */
  async finish() {
    this.#ending = true;
    this.route.paused = false;
    await Promise.all(this.#players);
  }

  #keepPlaying(playOne) {
    const play = async () => {
      while (!this.#ending) await playOne();
    };
    this.#players.push(
      play().catch((error) => this.route.failures.push({ status: error.message })),
    );
  }

  async #playPairing(id, entrants) {
    const { seats } = await this.route.insist(entrants[0], 'GET', `/v1/matches/${id}`);
    const players = seats.map((seat) => entrants.find((player) => player.id === seat.id));
    await this.#playMatch(id, players, false);
  }

  async #playMatch(id, players, sockets) {
    const match = { id, players, moves: players.map(() => []), heard: [] };
    this.matches.push(match);
    const playSeat = sockets ? playOverSocket : playOverRest;
    const seats = players.map((player, seat) =>
      playSeat(this.route, player, match, (move) => {
        match.moves[seat].push(move.cardId ?? move.shape ?? move.number ?? move.type);
        this.answeredMoves++;
        if (sockets) this.socketMoves++;
      }),
    );
    await Promise.all([...seats, sockets || followStream(this.route, players[0], match)]);
  }
}
