import { pick } from 'gemfall/bots';

/** Keeps a shape that has won, and otherwise takes any other. */
export default ({ rounds }, moves, { seat, random }) => {
  const last = rounds.at(-1);
  return pick(
    random,
    moves.filter(({ shape }) => (shape === last?.shapes[seat]) === (last?.winner === seat)),
  );
};
