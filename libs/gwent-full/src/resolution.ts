import { Draft, type Random, type Seat } from '#two-seats';
import type { Card, Row } from './card.js';
import type { Board, Cause, Way } from './effects/effect.js';
import { effectNamed } from './effects/registry.js';
import type { Choice, GwentFullEvent, Place, Trigger } from './events.js';
import { evolve } from './evolve.js';
import type { Standing } from './places.js';
import type { GwentFullState } from './state.js';
import { strengthsIn } from './strength.js';
import { waysToPlay } from './ways.js';

/** One move as it unfolds: its events so far, and the effects that it has set off. */
export class Resolution extends Draft<GwentFullState, GwentFullEvent> implements Board {
  /** Set off by the effect that is resolving, in order. */
  private triggered: Trigger[] = [];
  private question: Omit<Choice, 'waiting'> | null = null;

  constructor(
    state: GwentFullState,
    readonly random: Random,
  ) {
    super(state, evolve);
  }

  strengths(seat: Seat, row: Row): number[] {
    return strengthsIn(this.state, seat, row);
  }

  draw(seat: Seat, count: number, cause: string | null): void {
    const cards = this.state.sides[seat].deck.slice(0, count);
    this.record({ type: 'CardsDrawn', data: { seat, count: cards.length, cause, cards } });
  }

  move(card: Card, from: Place, to: Place, why: Cause): void {
    const leaves = from.zone === 'row' && to.zone !== 'row';
    const end: Place = leaves && card.summoned ? { zone: 'nowhere', seat: from.seat } : to;
    this.record({ type: 'CardMoved', data: { card, from, to: end, ...why } });
    if (leaves && from.row) this.left({ card, seat: from.seat, row: from.row });
    this.alertRow(end);
  }

  play(card: Card, from: Place, why: Cause, row?: Row): void {
    const ways = waysToPlay(this.state, from.seat, card);
    const way = ways.find((one) => one.row === row) ?? ways[0];
    if (!way) return;
    this.move(card, from, way.to, why);
    this.entered(from.seat, card, way);
  }

  playFromHand(seat: Seat, card: Card, way: Way): void {
    const { to, targetId = null } = way;
    this.record({ type: 'CardPlayed', data: { seat, card, to, targetId } });
    this.alertRow(to);
    this.entered(seat, card, way);
  }

  ask(question: Omit<Choice, 'waiting'>): void {
    this.question = question;
  }

  /** Sets off the leaving effects of a card that is no longer on the board. */
  left({ card, seat, row }: Standing): void {
    this.trigger({ when: 'leaves', seat, card, row, targetId: null });
  }

  /**
   * Resolves effects until none is left or one asks a choice, which then holds the rest. What an
   * effect sets off comes before those that were already waiting.
   */
  resolve(earlier: readonly Trigger[] = []): void {
    const waiting = [...earlier];
    for (;;) {
      waiting.unshift(...this.triggered.splice(0));
      if (this.question) break;
      const next = waiting.shift();
      if (!next) return;
      effectNamed(next.effect)[next.when]?.(this, next);
    }
    this.record({ type: 'ChoiceAsked', data: { ...this.question, waiting } });
    this.question = null;
  }

  private entered(seat: Seat, card: Card, { to, targetId }: Way): void {
    if (to.zone === 'weather') this.record({ type: 'WeatherSet', data: { seat, card } });
    this.trigger({ when: 'enters', seat, card, row: to.row ?? null, targetId: targetId ?? null });
  }

  private trigger(occasion: Omit<Trigger, 'effect'>): void {
    for (const effect of occasion.card.effects) {
      if (effectNamed(effect)[occasion.when]) this.triggered.push({ effect, ...occasion });
    }
  }

  private alertRow({ seat, row }: Place): void {
    if (!row) return;
    for (const card of this.state.sides[seat].rows[row]) {
      for (const effect of card.effects) effectNamed(effect).watches?.(this, { card, seat, row });
    }
  }
}

const NO_CHANCE: Random = {
  word() {
    throw new RangeError('A trial draws no chance.');
  },
};

/** A board on which to try something out. What it records is thrown away. */
export function trialOn(state: GwentFullState): Resolution {
  return new Resolution(state, NO_CHANCE);
}
