/** Brings any number between -1 and 1, and changes small ones little. */
export const squash = (value: number): number => value / (1 + Math.abs(value));

/** A network's inputs. One list is written over for each position, since there are so many. */
export class FeatureList {
  readonly values: number[] = [];
  private count = 0;

  restart(): void {
    this.count = 0;
  }

  add(value: number): void {
    this.values[this.count++] = value;
  }

  flag(isSo: boolean): void {
    this.add(isSo ? 1 : 0);
  }

  /** A flag for each mark that the value is above, so that a network can learn a step there. */
  marks(value: number, marks: readonly number[]): void {
    for (const mark of marks) this.flag(value > mark);
  }

  /** Which seat has more gems, or else whether each has two or one. */
  gems(own: number, other: number): void {
    this.flag(own > other);
    this.flag(own < other);
    this.flag(own === other && own > 1);
    this.flag(own === other && own <= 1);
  }

  /** How many more cards one hand has than the other. */
  spareCards(spare: number): void {
    this.add(3 * squash(spare / 6));
    this.marks(spare, FEW_CARDS);
    this.marks(-spare, FEW_CARDS);
  }
}

const FEW_CARDS = [0, 1, 2];
