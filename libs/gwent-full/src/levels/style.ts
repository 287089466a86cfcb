import { fraction, type Random } from '#two-seats';

/** A limit in typical cards, which moves with the cards in hand and those more than the opponent. */
export interface Limit {
  readonly base: number;
  readonly perSpare: number;
  readonly perCard: number;
}

/** How much sooner than its worth says a unit with an effect is played, in points of strength. */
type Haste = Readonly<Record<string, number>>;

/** The numbers in the rules of thumb. */
export interface Style {
  /** With two gems each, it passes on a lead or a deficit beyond these. */
  readonly lead: Limit;
  readonly deficit: Limit;
  /** With two gems each, it passes once its cards and its spare ones come to no more than this. */
  readonly fewestCards: number;
  /** A round up, it plays on with cards that are worth less than this. */
  readonly bait: Limit;
  /** The deficit that it makes up after a pass, if it could afford to lose the round. */
  readonly affordable: Limit;
  /** It redraws a card that is worth fewer points than this. */
  readonly redrawBelow: number;
  /** While a round is still to come, and in the last one. */
  readonly early: Haste;
  readonly late: Haste;
}

/** The usual advice. */
export const PLAIN: Style = {
  lead: { base: 1.5, perSpare: 0.3, perCard: 0 },
  deficit: { base: 2, perSpare: 0.5, perCard: 0 },
  fewestCards: 4,
  bait: { base: 0, perSpare: 0, perCard: 0 },
  affordable: { base: 2, perSpare: 0.5, perCard: 0 },
  redrawBelow: 6,
  early: {},
  late: {},
};

/** One of the opponents that `expert` imagines. It was fitted by play against the usual advice. */
export const SHARP: Style = {
  lead: { base: 0.8, perSpare: 0.45, perCard: 0 },
  deficit: { base: 1.9, perSpare: 0.65, perCard: 0.06 },
  fewestCards: 6,
  bait: { base: 0, perSpare: 0.5, perCard: 0.17 },
  affordable: { base: 3, perSpare: 0.4, perCard: 0 },
  redrawBelow: 7,
  early: { muster: -9, medic: -12, 'tight-bond': 10, 'scorch-row': -7, avenger: 5 },
  late: { hero: 7, muster: 10, medic: -9, 'tight-bond': -8, 'scorch-row': -30, avenger: -9 },
};

/** A player of that style, who is more or less quick to pass. */
export function varied(style: Style, random: Random): Style {
  const vary = (value: number): number => value * (0.4 + 1.2 * fraction(random));
  const limit = ({ base, perSpare, perCard }: Limit): Limit => {
    return { base: vary(base), perSpare, perCard: vary(perCard) };
  };
  return {
    ...style,
    lead: limit(style.lead),
    deficit: limit(style.deficit),
    fewestCards: vary(style.fewestCards),
    bait: limit(style.bait),
    affordable: limit(style.affordable),
  };
}
