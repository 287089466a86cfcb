import { pick } from 'gemfall/bots';
import { Mano, Resultado } from 'gemfall/rpsls';

/** Either of the two shapes that would have beaten the opponent's last. */
export default ({ rounds }, moves, { seat, random }) => {
  const last = new Mano(rounds.at(-1)?.shapes[1 - seat] ?? 'rock');
  return pick(
    random,
    moves.filter(({ shape }) => new Mano(shape).jugarContra(last) === Resultado.GANA),
  );
};
