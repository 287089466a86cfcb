export const SHAPES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;
/** What a seat throws. */
export type Shape = (typeof SHAPES)[number];

/** The ten rules. */
export const RULES = [
  ['scissors', 'cuts', 'paper'],
  ['scissors', 'decapitates', 'lizard'],
  ['paper', 'covers', 'rock'],
  ['paper', 'disproves', 'spock'],
  ['rock', 'crushes', 'lizard'],
  ['rock', 'crushes', 'scissors'],
  ['lizard', 'poisons', 'spock'],
  ['lizard', 'eats', 'paper'],
  ['spock', 'smashes', 'scissors'],
  ['spock', 'vaporizes', 'rock'],
] as const;

/** How two shapes fare against each other. A tie has no winner and no verdict. */
export interface Clash {
  /** 0 for the first shape, and 1 for the second. */
  readonly winner: 0 | 1 | null;
  readonly verdict: string | null;
}

function byShape<T>(valueFor: () => T): Record<Shape, T> {
  return {
    rock: valueFor(),
    paper: valueFor(),
    scissors: valueFor(),
    lizard: valueFor(),
    spock: valueFor(),
  };
}

// Every cell starts as a tie, and each rule fills two of them.
const CLASHES = byShape(() => byShape((): Clash => ({ winner: null, verdict: null })));
for (const [stronger, verb, weaker] of RULES) {
  const verdict = `${stronger} ${verb} ${weaker}`;
  CLASHES[stronger][weaker] = { winner: 0, verdict };
  CLASHES[weaker][stronger] = { winner: 1, verdict };
}

/** Looks a pair of shapes up in the table. */
export function clash(first: Shape, second: Shape): Clash {
  return CLASHES[first][second];
}
