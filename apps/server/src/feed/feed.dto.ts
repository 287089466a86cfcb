import { IntersectionType, OmitType } from '@nestjs/swagger';
import type { Place } from '#event-store';
import type { EventView } from '#match';
import { Digits, Field, Maybe, schemaRef, Text } from '../http/fields.js';
import { Problem } from '../http/problem.js';
import { MatchesQuery } from '../matches/requests.dto.js';
import { SignedQuery } from '../receipts/receipt.dto.js';

export const DEFAULT_LIMIT = 200;

export class FeedQuery {
  @Maybe()
  @Text(1, 200, 'The `next` of the page before, or `now`. The default is the very beginning.')
  after?: string;
  @Maybe() @Digits(1, 1000, `The default is ${DEFAULT_LIMIT}.`) limit?: number;
  @Maybe() @Text(1, 2000, 'Only events of these types, separated by commas.') types?: string;
  @Maybe() @Digits(0, 30, 'Holds an empty answer, up to this many seconds.') wait?: number;
}

export class FeedPage {
  @Field('Empty only at the end of the feed.', { type: 'array', items: schemaRef('Event') })
  declare items: readonly EventView[];
  @Field('The `after` of the next page. It is always there.') declare next: string;
}

export class ExportsQuery extends IntersectionType(
  OmitType(MatchesQuery, ['limit', 'cursor', 'toMove'] as const),
  SignedQuery,
) {}

export function cursorOf({ position, version, mark }: Place): string {
  return `${position}_${version}_${mark}`;
}

export function placeIn(cursor: string): Place {
  const [, position, version, mark] = /^(\d{1,15})_(\d{1,9})_([\da-f]{8})$/.exec(cursor) ?? [];
  if (mark === undefined)
    throw Problem.invalidField('after', 'must be `now`, or the `next` of an earlier page');
  return { position: Number(position), version: Number(version), mark };
}
