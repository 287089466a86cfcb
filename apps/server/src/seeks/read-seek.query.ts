import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Refusal } from '#match';
import { Pairer } from './pairer.js';
import { type OwnSeek, SeekRows } from './seek-rows.js';
import type { Seek } from './seek.dto.js';

/** Reading a seek shows that its owner is waiting, unless they have hung up on the answer. */
export class ReadSeek extends Query<Seek | Refusal> {
  constructor(
    readonly seek: OwnSeek,
    readonly hasHungUp = false,
  ) {
    super();
  }
}

@QueryHandler(ReadSeek)
export class ReadSeekHandler implements IQueryHandler<ReadSeek> {
  constructor(
    private readonly rows: SeekRows,
    private readonly pairer: Pairer,
  ) {}

  async execute({ seek, hasHungUp }: ReadSeek): Promise<Seek | Refusal> {
    if (hasHungUp) await this.rows.makeStale(seek);
    // Whoever polls now and then should hear of their match in this answer, and not in the next.
    else if (await this.rows.refresh(seek)) await this.pairer.round();
    return this.rows.find(seek);
  }
}
