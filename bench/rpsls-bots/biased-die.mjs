/** Rock two times in five, and each other shape three times in twenty. */
export default (_, moves) =>
  moves[Math.random() < 0.25 ? 0 : Math.floor(Math.random() * moves.length)];
