export default ({ rounds }, _, { seat }) => ({
  type: 'throw',
  shape: rounds.at(-1)?.shapes[1 - seat] ?? 'rock',
});
