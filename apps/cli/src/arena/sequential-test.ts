import type { Seat } from '#two-seats';

/** How often, at most, one of two equals is called the stronger. */
const ERROR_RATE = 0.05;
/** Shares of one's purse. Small stakes find a slight edge, and large ones find a wide one soon. */
const STAKES = [0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.9];

/**
 * Tests by betting. Each contestant has backers who start with 1 and stake a fixed share on every
 * deal. Unless it is the stronger their bets are at best fair, so by Ville's inequality their mean
 * purse ever reaches 1/α with a chance of at most α, however often one looks.
 */
export class SequentialTest {
  private readonly backers = STAKES.map((stake) => ({ stake, first: 1, second: 1 }));
  /** The contestant that has been shown to be the stronger. */
  stronger: Seat | null = null;

  /** Takes the first contestant's lead over all the legs of a deal, from -1 to 1. */
  add(lead: number): void {
    for (const backer of this.backers) {
      backer.first *= 1 + backer.stake * lead;
      backer.second *= 1 - backer.stake * lead;
    }
    if (this.isProven('first')) this.stronger ??= 0;
    if (this.isProven('second')) this.stronger ??= 1;
  }

  /** Either side can be the wrong one, so each has half of the error rate. */
  private isProven(side: 'first' | 'second'): boolean {
    const total = this.backers.reduce((sum, backer) => sum + backer[side], 0);
    return total / STAKES.length >= 1 / (ERROR_RATE / 2);
  }
}
