import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Refusal } from '#match';
import { type OwnSeek, SeekRows } from './seek-rows.js';
import type { Seek } from './seek.dto.js';

export class ReadSeek extends Query<Seek | Refusal> {
  constructor(readonly seek: OwnSeek) {
    super();
  }
}

@QueryHandler(ReadSeek)
export class ReadSeekHandler implements IQueryHandler<ReadSeek> {
  constructor(private readonly rows: SeekRows) {}

  execute({ seek }: ReadSeek): Promise<Seek | Refusal> {
    return this.rows.read(seek);
  }
}
