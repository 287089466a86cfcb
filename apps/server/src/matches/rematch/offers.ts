import { Injectable } from '@nestjs/common';
import { v5 as derivedUuid } from 'uuid';
import { MatchLog } from '#event-store';
import type { Match } from '#match';

export const MOST_OFFERS = 20;

/**
 * An offer of a rematch is an ordinary invitation, whose id is derived from the old match's. Two who
 * offer at once therefore write to one id, and the log lets only one of them create it.
 */
@Injectable()
export class Offers {
  constructor(private readonly log: MatchLog) {}

  /** The last offer that followed a match, and the id for the next, unless all are used up. */
  async after({ id }: Match): Promise<{ latest: Match | null; nextId: string | undefined }> {
    const ids = Array.from({ length: MOST_OFFERS }, (_, n) => derivedUuid(`rematch/${n}`, id));
    // They are used in order, so their count says which was last.
    const { length: used } = await this.log.versions(ids);
    const latestId = ids[used - 1];
    return {
      latest: latestId === undefined ? null : await this.log.find(latestId),
      nextId: ids[used],
    };
  }
}
