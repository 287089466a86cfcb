import {
  type Chance,
  editedRules,
  isRefusal,
  refusal,
  type Refusal,
  type UnknownRulesError,
} from '#match';
import { admit } from './admit.js';
import { chanceOver, exampleChance } from './chance.js';
import type { Move, Seat } from './definition.js';
import { hashOf, type OwnEvent } from './events.js';
import { sorted } from './options.js';
import { firstPosition, type Made, nextPosition, type Position } from './position.js';
import type { Rules } from './rules.js';

/** A move's event, and where it leads. */
interface Advance {
  readonly event: OwnEvent & { readonly type: 'MoveMade' };
  readonly position: Position;
}

/** Reaches a match's positions from its seed and its moves, and notices if they have changed. */
export class Replay {
  /** The data of the events that this process made, under these very rules. */
  private readonly madeHere = new WeakSet<object>();

  constructor(private readonly rules: Rules) {}

  first(stored: object, teams: Position['teams'], chance: Chance, rules = this.rules): Position {
    const options = this.optionsIn(stored);
    return firstPosition(rules, { options, teams }, chanceOver(chance('set-up')));
  }

  legalMoves(position: Position, seat: Seat, chance: Chance): readonly Move[] {
    return this.rules.legalMoves(position.state, seat, exampleChance(chance)(position, seat));
  }

  /** A match's options as the game is given them. */
  optionsIn(stored: object): unknown {
    const options = this.rules.options(sorted(stored));
    if (options.issues) throw this.edited('its options are no longer valid');
    return options.value;
  }

  /** What is played and recorded is the move as the game lists it, or as its schema reads it. */
  next(before: Position, sent: Made, chance: Chance, rules = this.rules): Advance | Refusal {
    const { seat } = sent;
    if (!before.toMove.includes(seat)) return refusal('not-your-turn', 'It is not your turn.');
    const admitted = admit(rules, before.state, sent, () => this.legalMoves(before, seat, chance));
    if (!('move' in admitted)) return admitted;
    const { move } = admitted;
    const luck = chanceOver(chance(`move/${before.movesMade + 1}`));
    const position = nextPosition(rules, before, { seat, move }, luck);
    const data = { seat, move, position: hashOf(position) };
    this.madeHere.add(data);
    return { event: { type: 'MoveMade', data }, position };
  }

  /** The position that an event records. The error names no move, which may be a secret. */
  again(before: Position, { type, data }: OwnEvent, chance: Chance): Position {
    if (type === 'GameSetUp') {
      if (hashOf(before) === data.position) return before;
      throw this.edited('it no longer starts in the same position');
    }
    const move = `its move ${before.movesMade + 1}`;
    const isNew = this.madeHere.has(data);
    let next: Advance | Refusal;
    try {
      next = this.next(before, data, chance);
    } catch (cause) {
      throw isNew ? cause : this.edited(`${move} now fails`, { cause });
    }
    if (!isRefusal(next) && next.event.data.position === data.position) return next.position;
    const judge = this.rules.definition.refuse ? 'refuse' : 'legalMoves';
    if (isNew) {
      throw this.rules.broken(
        isRefusal(next) ? judge : 'play',
        'It gave two answers to the same question. Take all luck from chance, and use no Math.random, no clock and no variable outside the state.',
      );
    }
    throw this.edited(
      `${move} ${isRefusal(next) ? 'is no longer legal' : 'leads to another position'}`,
    );
  }

  private edited(sign: string, options?: ErrorOptions): UnknownRulesError {
    const { id, rulesVersion = 1 } = this.rules.definition;
    return editedRules(id, rulesVersion, sign, options);
  }
}
