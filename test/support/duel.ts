// Plays full Gwent through its rules alone, with cards called by name and decks in the order listed.
import { gwentFull } from '#gwent-full';
import { chanceFrom, isRefusal, seatViewer } from '#match';

export const unit = (name, strength, effects = [], more = {}) => ({
  name,
  type: 'unit',
  row: 'melee',
  strength,
  effects,
  ...more,
});
export const special = (effect) => ({ name: effect, type: 'special', effects: [effect] });
export const weather = (...effects) => ({ name: effects.join('+'), type: 'weather', effects });
export const names = (cards) => cards.map(({ name }) => name);
export const filler = (count) => unit('Filler', 1, [], { row: 'siege', count });

const countOf = (cards) => cards.reduce((size, { count = 1 }) => size + count, 0);

/** The default perk and leader do nothing in a match that has a `starter` and no weather. */
function loadoutOf({ hand = [], deck = [], perk = 'initiative', leader = 'clear-weather' }) {
  const held = countOf(hand);
  const listed = [...hand, filler(10 - held), ...deck];
  const others = countOf(listed.filter(({ type }) => type !== 'unit'));
  const cards = [...listed, filler(Math.max(12, 22 + others - countOf(listed)))];
  return {
    faction: { id: 'test', name: 'Test', perk },
    leader: { name: 'Leader', ...(typeof leader === 'string' ? { ability: leader } : leader) },
    cards: cards.map((card) => ({ count: 1, ...card })).filter(({ count }) => count > 0),
    ranked: false,
  };
}

/** Each side is `{hand, deck, perk, leader}`. Fillers make up ten in hand, and lie under the deck. */
export class Duel {
  constructor(first = {}, second = {}, { seed = 'duel', game = gwentFull, ...options } = {}) {
    const decks = [loadoutOf(first), loadoutOf(second)];
    const parsed = game.schemas.options.parse({
      shuffle: false,
      starter: 0,
      redraws: 0,
      decks,
      ...options,
    });
    const chance = chanceFrom(seed);
    const { state, events } = game.start(game.setUp(parsed, chance), chance);
    Object.assign(this, { game, options: parsed, chance, state, events });
  }

  get toMove() {
    return this.game.toMove(this.state);
  }

  get legalMoves() {
    return this.game.legalMoves(this.state, this.toMove[0]);
  }

  get canLead() {
    return this.legalMoves.some(({ type }) => type === 'leader');
  }

  view(seat = null) {
    return this.game.view(this.state, seatViewer(seat));
  }

  /** A side as its own seat sees it. */
  side(seat) {
    return this.view(seat).sides[seat];
  }

  hand = (seat) => names(this.side(seat).hand).filter((name) => name !== 'Filler');
  discard = (seat) => names(this.side(seat).discard);
  row = (seat, row = 'melee') => names(this.side(seat).rows[row].units);
  strengths = (seat, row = 'melee') =>
    this.side(seat).rows[row].units.map((card) => card.currentStrength);
  idInHand = (seat, name) => this.side(seat).hand.find((card) => card.name === name).id;
  idInRow = (seat, name, row = 'melee') =>
    this.side(seat).rows[row].units.find((card) => card.name === name).id;

  /** The data of the last move's events of one type. */
  last(type) {
    return this.events.filter((event) => event.type === type).map(({ data }) => data);
  }

  /** What the rules answer, with nothing changed. */
  attempt(seat, move) {
    if (!this.toMove.includes(seat)) throw new Error(`Seat ${seat} is not to move.`);
    return this.game.decide(this.state, seat, move, this.chance);
  }

  move(seat, move) {
    const outcome = this.attempt(seat, move);
    if (isRefusal(outcome)) throw new Error(outcome.reason);
    return Object.assign(this, { state: outcome.state, events: outcome.events });
  }

  play(seat, name, more = {}) {
    return this.move(seat, { type: 'play', cardId: this.idInHand(seat, name), ...more });
  }

  /** Plays these cards, while the other seat spends any turn between them on a filler. */
  plays(seat, ...cards) {
    for (const card of cards) this.turnOf(seat).play(seat, ...[card].flat());
    return this;
  }

  turnOf(seat) {
    return this.toMove.includes(seat) ? this : this.play(1 - seat, 'Filler');
  }

  lead(seat) {
    return this.turnOf(seat).move(seat, { type: 'leader' });
  }

  pass(seat) {
    return this.move(seat, { type: 'pass' });
  }

  choose(seat, name, more = {}) {
    const { id } = this.view(seat).pending.cards.find((card) => card.name === name);
    return this.move(seat, { type: 'choose', cardId: id, ...more });
  }

  endRound() {
    const { length } = this.state.rounds;
    while (this.state.rounds.length === length) this.pass(this.toMove[0]);
    return this;
  }
}
