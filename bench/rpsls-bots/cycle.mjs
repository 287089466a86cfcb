export default ({ round }, moves) => moves[round % moves.length];
