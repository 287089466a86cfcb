// boardgame.io's MCTSBot, playing a Gemfall game in which seats take turns and nothing is hidden.
import { createRequire } from 'node:module';

// Otherwise its reducer also checks that every state can be serialised.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
const { original } = require('immer');

/** The very same rules, starting from this state. */
function gameFrom(rules, state, seat) {
  return ProcessGameConfig({
    setup: () => state,
    // Reading through Immer's proxy would slow the rules down.
    moves: { play: ({ G, playerID }, move) => rules.play(original(G), Number(playerID), move) },
    turn: {
      maxMoves: 1,
      order: { first: () => seat, next: ({ ctx }) => 1 - ctx.playOrderPos },
    },
    endIf({ G }) {
      const result = rules.result(G);
      if (!result) return undefined;
      return result.winner === null ? { draw: true } : { winner: `${result.winner}` };
    },
    disableUndo: true,
  });
}

/** Its choice after at least this long, with every playout played to the end. */
export async function peerMove(rules, state, seat, { seed, milliseconds }) {
  const deadline = performance.now() + milliseconds;
  const game = gameFrom(rules, state, seat);
  const bot = new MCTSBot({
    game,
    seed,
    enumerate: (G, ctx, playerID) =>
      rules.legalMoves(G, Number(playerID)).map((move) => ({ move: 'play', args: [move] })),
    iterations: Infinity,
    playoutDepth: Infinity,
    // It has no time limit, but reports every 25 iterations, and stops once its count is reached.
    iterationCallback() {
      if (performance.now() >= deadline) bot.iterationCounter = Infinity;
    },
  });
  const { action, metadata } = await bot.play(InitializeGame({ game, numPlayers: 2 }), `${seat}`);
  return { move: action.payload.args[0], iterations: metadata.visits };
}
