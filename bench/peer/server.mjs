// boardgame.io, running Gemfall's own Gwent rules. With DATABASE_URL it stores in PostgreSQL.
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { gwent } from '../../dist/libs/gwent/src/index.js';
import { chanceFrom, isRefusal, seatViewer } from '../../dist/libs/match/src/index.js';

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');
const { original } = require('immer');
const { PostgresStore } = require('bgio-postgres');

const options = gwent.schemas.options.parse({});

const game = {
  name: 'gwent',
  disableUndo: true,
  setup() {
    const seed = randomUUID();
    return {
      seed,
      board: gwent.start(gwent.setUp(options, chanceFrom(seed)), chanceFrom(seed)).state,
    };
  },
  // The rules say whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    move: {
      client: false,
      move({ G: draft, playerID }, move) {
        // Reading the plain object behind Immer's draft spares the peer a proxy for every card.
        const { seed, board } = original(draft);
        const seat = Number(playerID);
        if (!gwent.toMove(board).includes(seat)) return INVALID_MOVE;
        const outcome = gwent.decide(board, seat, move, chanceFrom(seed));
        return isRefusal(outcome) ? INVALID_MOVE : { seed, board: outcome.state };
      },
    },
  },
  endIf: ({ G }) => gwent.result(G.board) ?? undefined,
  playerView: ({ G: { board }, playerID }) => ({
    toMove: gwent.toMove(board),
    state: gwent.view(board, seatViewer(Number(playerID))),
  }),
};

const { DATABASE_URL: url } = process.env;
const db = url && new PostgresStore(url, { logging: false, pool: { max: 10 } });
const server = Server({ games: [game], db, origins: false });
// Its `run` takes only a port, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, done) => listen(port, '127.0.0.1', done);
const { appServer } = await server.run(Number(process.env.PORT));
console.log(`http://127.0.0.1:${appServer.address().port}`);
