import { type Chance, editedRules, type UnknownRulesError } from '#match';
import { chanceOver } from './chance.js';
import type { Move, Seat } from './definition.js';
import { hashOf, type OwnEvent } from './events.js';
import { legalOne } from './moves.js';
import { sorted } from './options.js';
import { firstPosition, nextPosition, type Position } from './position.js';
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

  first(stored: object, chance: Chance, rules = this.rules): Position {
    return firstPosition(rules, this.optionsIn(stored), chanceOver(chance('set-up')));
  }

  /** A match's options as the game is given them. */
  optionsIn(stored: object): unknown {
    const options = this.rules.options(sorted(stored));
    if (options.issues) throw this.edited('its options are no longer valid');
    return options.value;
  }

  /** Null unless the move equals a legal one, which is then the one that is played and recorded. */
  next(
    before: Position,
    seat: Seat,
    sent: Move,
    chance: Chance,
    rules = this.rules,
  ): Advance | null {
    const move =
      before.toMove.includes(seat) && legalOne(rules.legalMoves(before.state, seat), sent);
    if (!move) return null;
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
    let next: Advance | null;
    try {
      next = this.next(before, data.seat, data.move, chance);
    } catch (cause) {
      throw isNew ? cause : this.edited(`${move} now fails`, { cause });
    }
    if (next?.event.data.position === data.position) return next.position;
    if (isNew) {
      throw this.rules.broken(
        next ? 'play' : 'legalMoves',
        'It gave two answers to the same question. Take all luck from chance, and use no Math.random, no clock and no variable outside the state.',
      );
    }
    throw this.edited(`${move} ${next ? 'leads to another position' : 'is no longer legal'}`);
  }

  private edited(sign: string, options?: ErrorOptions): UnknownRulesError {
    const { id, rulesVersion = 1 } = this.rules.definition;
    return editedRules(id, rulesVersion, sign, options);
  }
}
