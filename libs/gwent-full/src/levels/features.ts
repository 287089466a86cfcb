// A position as numbers, from what one seat may know. Counts are capped, and large strengths are
// flattened, so that a strange deck stays within what the network has seen.
import { type Describer, FeatureList, squash } from '#card-expert';
import { otherSeat, type Pair, type Seat } from '#two-seats';
import { ROWS } from '../card.js';
import { toMove } from '../phases.js';
import { type GwentFullState, hasAbility, type Side } from '../state.js';
import { leadNeeded } from './habit.js';
import { type Line, lineOf, type Pile, pileOf, type Unseen, unseenOf } from './piles.js';
import { prospectsOf, tricksOf } from './prospects.js';
import { COUNTED, type Traits, traitsOf } from './traits.js';
import { hasLeaderLeft } from './worth.js';

const PERKS = ['spoils', 'wins-ties', 'holds-ground', 'initiative', 'last-stand'];
/** After a pass, each of these leads costs the other seat a little more. */
const LEADS = [4, 8, 12, 16, 22, 30];
const DEFICITS = [6, 12, 20];
const FEW_CARDS = [0, 1, 3];

export class Features implements Describer<GwentFullState> {
  private readonly list = new FeatureList();
  private readonly lines: Pair<Line[]> = [[], []];
  private readonly discards: (Pile | undefined)[] = [];
  private deck?: Pile;
  private unseen?: Unseen;

  constructor(private readonly seat: Seat) {}

  describe(state: GwentFullState): readonly number[] {
    const { seat, list } = this;
    const opponent = otherSeat(seat);
    const total = this.survey(state, seat);
    const lead = total - this.survey(state, opponent);
    const hand = state.sides[seat].hand.map(traitsOf);
    const deck = (this.deck = pileOf(state.sides[seat].deck, this.deck));
    list.restart();
    this.standing(state, lead);
    for (const side of [seat, opponent]) {
      this.seatInSight(state, side);
      this.cardsInSight(state, side);
    }
    this.ownCards(hand, deck, state.sides[opponent].passed ? lead : -Infinity);
    this.outlook(state, hand, deck, {
      total,
      lead,
      expected: this.otherCards(state.sides[opponent]),
    });
    return list.values;
  }

  /** Brings a side's lines up to date, and gives its total. */
  private survey(state: GwentFullState, seat: Seat): number {
    const lines = this.lines[seat];
    return ROWS.reduce(
      (total, row, place) => total + (lines[place] = lineOf(state, seat, row, lines[place])).total,
      0,
    );
  }

  /** A strength, in tens. */
  private points(strength: number): void {
    this.list.add(strength / (10 + Math.abs(strength) / 12));
  }

  /** A count of up to `most`, as a number of up to about 3. */
  private count(count: number, most: number): void {
    this.list.add(Math.min(count, most) * Math.min(1, 3 / most));
  }

  /** Gems, turns, cards and points. */
  private standing(state: GwentFullState, lead: number): void {
    const { list, seat } = this;
    const [own, other] = [state.sides[seat], state.sides[otherSeat(seat)]];
    const isEnough = lead >= leadNeeded(own, other);
    list.gems(own.gems, other.gems);
    list.spareCards(own.hand.length - other.hand.length);
    list.flag(state.round === 0);
    list.add(own.redrawsLeft / 2);
    list.flag(state.round === 0 ? state.turn === seat : toMove(state).includes(seat));
    list.flag(state.starter === seat);
    list.flag(isEnough);
    list.flag(isEnough && other.passed);
    list.flag(!isEnough && own.passed);
    list.marks(lead, LEADS);
    list.marks(-lead, DEFICITS);
    list.add(squash(lead / 6));
    list.add(own.passed ? 2 * squash(lead / 16) : 0);
    list.add(other.passed ? 2 * squash(lead / 16) : 0);
    this.points(lead / 2);
    for (const { isStormy } of this.lines[seat]) list.flag(isStormy);
  }

  /** What everyone knows of one seat. */
  private seatInSight(state: GwentFullState, seat: Seat): void {
    const { list } = this;
    const { passed, hand, faction, leader } = state.sides[seat];
    const ability = hasLeaderLeft(state, seat) ? leader.ability : null;
    list.flag(passed);
    this.count(hand.length, 15);
    list.marks(hand.length, FEW_CARDS);
    for (const perk of PERKS) list.flag(faction.perk === perk);
    list.flag(ability !== null);
    list.flag(ability === 'horn');
    list.flag(ability === 'plunder' || ability === 'recover');
    list.flag(hasAbility(state, seat, 'weatherproof'));
    let hornGain = 0;
    for (const { row, soft, hasHornSlot, force } of this.lines[seat]) {
      const isHorned = hasHornSlot || force.horned;
      this.points(soft);
      list.flag(isHorned);
      if (ability === 'horn' && leader.row === row && !isHorned) hornGain = soft;
    }
    this.points(hornGain);
  }

  /** A side's rows and discard pile: what could come back, and what tells how that seat plays. */
  private cardsInSight(state: GwentFullState, seat: Seat): void {
    const rows = { spies: 0, medics: 0, heroes: 0, best: 0, strength: 0 };
    let [size, highest, legacy] = [0, 0, 0];
    for (const line of this.lines[seat]) {
      const { pile } = line;
      rows.spies += pile.spies;
      rows.medics += pile.medics;
      rows.heroes += pile.heroes;
      rows.best = Math.max(rows.best, pile.best);
      rows.strength += pile.strength;
      size += pile.cards.length;
      highest = Math.max(highest, line.highest);
      legacy += line.legacy;
    }
    this.points(highest);
    this.points(legacy);
    this.played(rows, size);
    const { discard } = state.sides[seat];
    this.played((this.discards[seat] = pileOf(discard, this.discards[seat])), discard.length);
  }

  private played(pile: Omit<Pile, 'cards' | 'traits'>, size: number): void {
    this.count(pile.spies, 3);
    this.count(pile.medics, 2);
    this.count(pile.heroes, 6);
    this.count(size, 18);
    this.points(pile.best);
    this.points(pile.strength / Math.max(1, size));
  }

  /** `finalLead` is the lead over an opponent who has passed. */
  private ownCards(hand: readonly Traits[], deck: Pile, finalLead: number): void {
    const counts = new Array<number>(COUNTED.length).fill(0);
    let [horns, agile, called, units, lowest, highest, given] = [0, 0, 0, 0, Infinity, 0, 0];
    for (const card of hand) {
      for (const effect of card.effects) counts[effect] = (counts[effect] ?? 0) + 1;
      if (card.spy) given += card.strength;
      if (card.row < 0 && card.horn) horns++;
      if (card.row < 0 || card.spy) continue;
      units++;
      if (card.agile) agile++;
      // A unit that another's muster takes along is no turn of its own.
      if (hand.some((other) => other.calls === card.group && other !== card)) called++;
      lowest = Math.min(lowest, card.strength);
      highest = Math.max(highest, card.strength);
    }
    for (const count of counts) this.count(count, 5);
    this.count(horns, 2);
    this.count(agile, 9);
    this.count(called, 6);
    this.count(units, 15);
    this.points(units > 0 ? lowest : 0);
    this.points(highest);
    this.points(given);
    this.list.flag(finalLead + highest > 0);

    const size = Math.max(1, deck.cards.length);
    this.list.add(Math.min(deck.cards.length / 4, 1));
    this.list.add(Math.min((4 * deck.spies) / size, 1));
    this.points(deck.strength / size);
  }

  /** What the other seat may hold. Gives the printed strength that its hand is expected to have. */
  private otherCards(other: Side): number {
    const { known, pile, held, counts } = (this.unseen = unseenOf(other, this.unseen));
    const size = Math.max(1, pile.cards.length);
    const share = held / size;
    for (const count of counts) this.count(count * share, 3);
    this.list.add(share);
    this.points(pile.strength / size);
    this.points(known.strength);
    this.count(known.spies, 2);
    this.count(known.medics, 2);
    let bonds = 0;
    for (const line of this.lines[otherSeat(this.seat)]) {
      for (const unit of line.pile.traits) {
        if (!unit.bond) continue;
        for (const { name, strength } of pile.traits) if (name === unit.name) bonds += 2 * strength;
      }
    }
    this.points(bonds * share);
    return known.strength + share * pile.strength;
  }

  /** What the seat's hand could do, against a hand of the `expected` strength. */
  private outlook(
    state: GwentFullState,
    hand: readonly Traits[],
    deck: Pile,
    { total, lead, expected }: Record<'total' | 'lead' | 'expected', number>,
  ): void {
    const { list, seat } = this;
    const { leader, passed } = state.sides[seat];
    const resources = {
      hand,
      deck: deck.traits,
      hornRow: leader.ability === 'horn' && hasLeaderLeft(state, seat) ? leader.row : undefined,
      mine: this.lines[seat],
      theirs: this.lines[otherSeat(seat)],
    };
    const { now, later, heroes, rows, highest } = prospectsOf(resources);
    for (const strength of rows) this.points(strength);
    this.points(heroes);
    this.points(highest);
    this.points(later / 2);
    this.points(passed ? 0 : now - total - later);
    list.add(2 * squash((later - expected) / 25));

    const { storm, rowScorch, anyScorch, scorch } = tricksOf(resources);
    this.points(storm);
    this.points(rowScorch);
    this.points(anyScorch);
    this.points(scorch);
    const gain = now - total + Math.max(0, storm) + rowScorch + Math.max(0, scorch);
    const reach = lead + (passed ? 0 : gain);
    const answer = state.sides[otherSeat(seat)].passed ? 0 : expected;
    list.add(squash(reach / 10));
    list.add(2 * squash((reach - answer) / 25));
    list.add(passed ? squash((lead - answer) / 15) : 0);
  }
}
