// `gemfall/rpsls`: the table that matches use, under Spanish names and with no match around it.
import { z } from 'zod';
import { clash } from './shapes.js';

/** The five shapes. Their values are the ones that the API uses. */
export const Forma = {
  PIEDRA: 'rock',
  PAPEL: 'paper',
  TIJERA: 'scissors',
  LAGARTO: 'lizard',
  SPOCK: 'spock',
} as const;
export type Forma = (typeof Forma)[keyof typeof Forma];

/** Wins, loses or ties. */
export const Resultado = { GANA: 'GANA', PIERDE: 'PIERDE', EMPATA: 'EMPATA' } as const;
export type Resultado = (typeof Resultado)[keyof typeof Resultado];

const formaSchema = z.enum(
  Forma,
  `A Mano takes one of Forma.${Object.keys(Forma).join(', Forma.')}.`,
);

const manoSchema = z.object({ forma: formaSchema }, 'jugarContra takes a Mano.');

const BY_WINNER = { 0: Resultado.GANA, 1: Resultado.PIERDE, null: Resultado.EMPATA };

/** A hand that shows one shape. */
export class Mano {
  readonly forma: Forma;

  constructor(forma: Forma) {
    this.forma = formaSchema.parse(forma);
  }

  /** How this hand fares against another. */
  jugarContra(otra: Mano): Resultado {
    const { forma } = manoSchema.parse(otra);
    return BY_WINNER[`${clash(this.forma, forma).winner}`];
  }
}
