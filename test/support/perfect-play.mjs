// Minimax, for a small game in which seats take turns, with no chance and nothing hidden.
const known = new Map();

/** With perfect play: 1 if seat 0 wins, -1 if seat 1 does, and 0 for a draw. */
function valueOf(game, state) {
  const key = game.id + JSON.stringify(state);
  if (!known.has(key)) {
    const result = game.result(state);
    if (result) known.set(key, [1, -1][result.winner] ?? 0);
    else known.set(key, valueOf(game, after(game, state, bestMoves(game, state)[0])));
  }
  return known.get(key);
}

const after = (game, state, move) => game.play(state, game.toMove(state)[0], move);

/** Every move that is as good as any. */
export function bestMoves(game, state) {
  const [seat] = game.toMove(state);
  const moves = game.legalMoves(state, seat);
  const values = moves.map((move) => valueOf(game, after(game, state, move)) * [1, -1][seat]);
  return moves.filter((_, index) => values[index] === Math.max(...values));
}

/** Every position that can arise with a move still to be made. */
export function openPositions(game) {
  const positions = new Map();
  const visit = (state) => {
    const key = JSON.stringify(state);
    if (positions.has(key) || game.result(state)) return;
    positions.set(key, state);
    const [seat] = game.toMove(state);
    for (const move of game.legalMoves(state, seat)) visit(after(game, state, move));
  };
  visit(game.setUp());
  return [...positions.values()];
}
