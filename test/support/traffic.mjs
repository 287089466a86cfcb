// Players who go on whatever happens to the servers, and who note all that they are told.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStream } from './stream.mjs';

const WAIT_SECONDS = 1;
const HANG_MS = 10_000;

export class Traffic {
  /** Each with the moves that were answered for each seat, and the versions that its stream sent. */
  matches = [];
  /** Every answer that was no success: its status, and how long it took. */
  failures = [];
  answeredMoves = 0;
  underWay = 0;
  paused = false;
  #ending = false;
  #tables = [];

  constructor(urls, below) {
    Object.assign(this, { urls, below });
  }

  /** Keeps playing matches of a game. With one player, the other seat is the computer's. */
  addTable(game, players) {
    const table = (async () => {
      while (!this.#ending) await this.#play(game, players);
    })();
    this.#tables.push(table.catch((error) => this.failures.push({ status: error.message })));
  }

  /** Lets every match be played to its end. */
  async finish() {
    this.#ending = true;
    await Promise.all(this.#tables);
  }

  #anywhere(player) {
    return player.at({ url: this.urls[this.below(this.urls.length)] });
  }

  /** Sends a request to one server after another, under one key, until it has succeeded. */
  async #insist(player, method, path, body) {
    const headers = { 'idempotency-key': randomUUID() };
    const allowedMs = path.includes('wait') ? WAIT_SECONDS * 1000 : 0;
    for (; ; await sleep(100)) {
      while (this.paused) await sleep(20);
      const sent = performance.now();
      const signal = AbortSignal.timeout(HANG_MS);
      this.underWay++;
      const answer = await this.#anywhere(player)
        .fetch(method, `/v1/matches${path}`, body, { headers, signal })
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => ({ status: signal.aborted ? 'hung' : 'unreachable' }));
      this.underWay--;
      if (answer.status < 300) return JSON.parse(answer.text);
      this.failures.push({ status: answer.status, ms: performance.now() - sent - allowedMs });
      if (answer.status < 500) throw new Error(`${method} ${path}: ${answer.text}`);
    }
  }

  async #play(game, players) {
    const [host, guest] = players;
    const opponent = guest ? { type: 'player', id: guest.id } : { type: 'computer' };
    const { id } = await this.#insist(host, 'POST', '', { game, opponent });
    const record = { id, moves: players.map(() => []), streamed: [] };
    this.matches.push(record);
    if (guest) await this.#insist(guest, 'POST', `/${id}/join`);
    await Promise.all([
      this.#follow(host, record),
      ...players.map((player, seat) => this.#playSeat(player, id, record.moves[seat])),
    ]);
  }

  async #playSeat(player, id, moves) {
    for (;;) {
      const { result, legalMoves } = await this.#insist(
        player,
        'GET',
        `/${id}?wait=${WAIT_SECONDS}`,
      );
      if (result) return;
      if (legalMoves.length === 0) continue;
      const move = legalMoves[this.below(legalMoves.length)];
      await this.#insist(player, 'POST', `/${id}/moves`, move);
      moves.push(move.cardId ?? move.shape ?? move.type);
      this.answeredMoves++;
    }
  }

  async #follow(player, record) {
    const onEvent = (frame) => record.streamed.push(Number(frame.id));
    for (; ; await sleep(100)) {
      const headers = { 'last-event-id': `${record.streamed.at(-1) ?? 0}` };
      const stream = await openStream(this.#anywhere(player), record, { headers, onEvent }).catch(
        () => null,
      );
      if (stream?.status === 204) return;
      if (stream && stream.status !== 200) this.failures.push({ status: stream.status, ms: 0 });
      await stream?.ended;
    }
  }
}
