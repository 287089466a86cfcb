// A position as numbers, from what one seat may know. Cards are judged only by what the rules'
// own scoring makes of them, so a new effect needs no change here. The other hand and deck are
// looked at only as one pile, which the open deck list gives away.
import { type Describer, FeatureList, squash } from '#card-expert';
import { otherSeat, type Seat } from '#two-seats';
import type { Card, Weather } from '../card.js';
import { ROWS } from '../row.js';
import type { GwentState, Side } from '../state.js';
import { Pile } from './pile.js';
import { type Numbered, type ScoredRows, type Scores, totalOf } from './scores.js';

/** In typical units. After a pass, each of these leads costs the other seat a little more. */
const LEADS = [0.75, 1.3, 2, 2.8];
const FEW_CARDS = [0, 1, 2];

/** What the parts of a description share. */
interface Survey {
  readonly own: Side;
  readonly other: Side;
  readonly hand: Pile;
  readonly unseen: Pile;
  /** The share of the unseen cards that the other seat holds. */
  readonly share: number;
  readonly weather: Numbered<Weather> | null;
  readonly mine: ScoredRows;
  readonly theirs: ScoredRows;
  readonly lead: number;
}

/** Strengths are counted in `typical` units, so that the numbers mean the same for any deck. */
export class Features implements Describer<GwentState> {
  private readonly list = new FeatureList();
  /** Positions share most of their piles, so the last of each is kept. */
  private readonly piles: Partial<Record<'hand' | 'deck' | Seat, Pile>> = {};
  private unseen?: { readonly side: Side; readonly pile: Pile };

  constructor(
    private readonly seat: Seat,
    private readonly typical: number,
    private readonly scores: Scores,
  ) {}

  describe(state: GwentState): readonly number[] {
    const survey = this.survey(state);
    this.list.restart();
    this.standing(state, survey);
    this.played(this.seat, survey.own, survey.mine);
    this.played(otherSeat(this.seat), survey.other, survey.theirs);
    this.ownCards(survey);
    this.thisRound(survey, this.otherCards(survey));
    this.nextRound(survey);
    return this.list.values;
  }

  private survey({ sides, weather: slot }: GwentState): Survey {
    const { scores } = this;
    const [own, other] = [sides[this.seat], sides[otherSeat(this.seat)]];
    if (this.unseen?.side.hand !== other.hand || this.unseen.side.deck !== other.deck) {
      this.unseen = { side: other, pile: new Pile([...other.hand, ...other.deck], scores) };
    }
    const unseen = this.unseen.pile;
    const hand = this.pile('hand', own.hand);
    const share = unseen.perCard(other.hand.length);
    const weather = slot && { card: slot.card, kind: scores.kindOf(slot.card) };
    const [mine, theirs] = [scores.rowsOf(own), scores.rowsOf(other)];
    const lead = totalOf(mine, weather) - totalOf(theirs, weather);
    return { own, other, hand, unseen, share, weather, mine, theirs, lead };
  }

  private pile(name: keyof Features['piles'], cards: readonly Card[]): Pile {
    const last = this.piles[name];
    return last?.cards === cards ? last : (this.piles[name] = new Pile(cards, this.scores));
  }

  private points(strength: number): void {
    this.list.add(3 * squash(strength / this.typical / 5));
  }

  /** Gems, turns, cards and points. */
  private standing(state: GwentState, { own, other, lead }: Survey): void {
    const { list, seat, typical } = this;
    // A tie is enough when it takes the opponent's last gem and not ours.
    const isEnough = own.gems > other.gems ? lead >= 0 : lead > 0;
    list.gems(own.gems, other.gems);
    list.spareCards(own.hand.length - other.hand.length);
    list.flag(state.turn === seat);
    list.flag(state.starter === seat);
    list.flag(state.weather !== null);
    list.flag(state.weather?.seat === seat);
    list.flag(isEnough);
    list.flag(isEnough && other.passed);
    list.flag(!isEnough && own.passed);
    list.marks(lead / typical, LEADS);
    list.add(squash((2 * lead) / typical));
    this.points(lead);
    this.points(own.passed ? 2 * lead : 0);
    this.points(other.passed ? 2 * lead : 0);
    // A good player wastes few points on winning a round.
    const [first] = state.rounds;
    this.points(first ? first.totals[otherSeat(seat)] - first.totals[seat] : 0);
  }

  /** What everyone sees of one seat. The cards that it has spent tell how it plays. */
  private played(seat: Seat, { passed, hand, rows, discard }: Side, scored: ScoredRows): void {
    const { list, typical } = this;
    const spent = this.pile(seat, discard);
    let [count, strength, highest, effects] = [spent.units.length, spent.strength, 0, 0];
    for (const row of ROWS) {
      for (const unit of rows[row]) {
        count++;
        strength += unit.strength;
        effects += unit.effects.length;
        highest = Math.max(highest, unit.strength);
      }
    }
    list.flag(passed);
    list.add(hand.length / 5);
    list.add(Math.max(0, hand.length - 7) / 2);
    list.marks(hand.length, FEW_CARDS);
    this.points(scored.reduce((most, row) => Math.max(most, row.total(null)), 0));
    this.points(totalOf(scored, null) / 2);
    list.add(effects / 2);
    list.add(highest / typical);
    list.add(strength / Math.max(1, count) / typical);
    list.add(spent.highest / typical);
    list.add(spent.weathers / 2);
    list.add(spent.clears);
  }

  private ownCards({ own, hand }: Survey): void {
    const { list, typical } = this;
    const deck = this.pile('deck', own.deck);
    list.add(hand.weathers / 2);
    list.flag(hand.weathers > 0);
    list.flag(hand.clears > 0);
    list.add(hand.effects / 2);
    list.add(hand.units.length / 4);
    list.add(hand.lowest / typical);
    list.add(hand.highest / typical);
    list.add(hand.strength / typical / 4);
    list.add(deck.perCard(deck.strength) / typical);
    list.add(3 * deck.perCard(deck.weathers));
  }

  /** What the other seat may hold. Gives the points that it is expected to add to this round. */
  private otherCards({ other, unseen, share, weather, theirs, lead }: Survey): number {
    const { list, typical } = this;
    let [gains, overtaking] = [0, 0];
    for (const { card, kind, row } of other.passed ? [] : unseen.units) {
      const before = theirs[row];
      const gain = before ? before.with(card, kind).total(weather) - before.total(weather) : 0;
      gains += gain;
      if (gain > lead) overtaking++;
    }
    list.add(unseen.perCard(unseen.strength) / typical);
    list.add(unseen.highest / typical);
    list.add(unseen.weathers * share);
    list.add(unseen.clears * share);
    list.add(unseen.effects * share);
    list.add(lead > 0 ? Math.min(2, overtaking * share) : 0);
    this.points(gains * share);
    this.points(lead - gains * share);
    return gains * share;
  }

  /** How the round would end if both seats played all their units, under each weather in turn. */
  private thisRound(survey: Survey, expected: number): void {
    const { own, other, hand, unseen, share, weather, mine, theirs, lead } = survey;
    const full = own.passed ? mine : hand.playedInto(mine);
    const leadUnder = (rows: ScoredRows, storm: Numbered<Weather> | null): number =>
      totalOf(rows, storm) - totalOf(theirs, storm);
    const endUnder = (storm: Numbered<Weather> | null): number =>
      leadUnder(full, storm) -
      (other.passed ? 0 : share * (unseen.strength - (storm ? unseen.lossUnder(storm) : 0)));
    const end = leadUnder(full, weather) - expected;
    this.points(end + expected - lead);
    this.points(end);
    this.points(endUnder(null));

    let [best, bestNow] = [end, lead];
    for (const storm of own.passed ? [] : hand.storms) {
      best = Math.max(best, endUnder(storm));
      bestNow = Math.max(bestNow, leadUnder(mine, storm));
    }
    this.points(best);
    this.list.add(squash((2 * best) / this.typical));
    this.points(bestNow - lead);

    let [threat, threatNow, worst, overturning] = [0, 0, 0, 0];
    for (const storm of other.passed ? [] : unseen.storms) {
      const [loss, now] = [Math.min(0, endUnder(storm) - end), leadUnder(mine, storm)];
      threat += storm.count * loss;
      threatNow += storm.count * Math.min(0, now - lead);
      worst = Math.min(worst, loss);
      if (now < 0 && lead >= 0) overturning += storm.count;
    }
    this.points(threat * share);
    this.points(threatNow * share);
    this.points(worst);
    this.list.add(Math.min(2, overturning * share));
  }

  /** What the hand would come to on an empty board. */
  private nextRound({ hand, unseen, share }: Survey): void {
    const { empty } = this.scores;
    const rows = hand.playedInto([empty, empty, empty]);
    const total = totalOf(rows, null);
    const gainUnder = (storm: Numbered<Weather>): number =>
      totalOf(rows, storm) - total + share * unseen.lossUnder(storm);
    let [best, threat] = [0, 0];
    for (const storm of hand.storms) best = Math.max(best, gainUnder(storm));
    for (const storm of unseen.storms) threat += storm.count * Math.min(0, gainUnder(storm));
    this.points(total - hand.strength);
    this.points(total - share * unseen.strength);
    this.points(best);
    this.points(threat * share);
  }
}
