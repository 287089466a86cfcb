import type { Place } from '#event-store';
import { Problem } from '../http/problem.js';

export function cursorOf({ position, version, mark }: Place): string {
  return `${position}_${version}_${mark}`;
}

export function placeIn(cursor: string): Place {
  const [, position, version, mark] = /^(\d{1,15})_(\d{1,9})_([\da-f]{8})$/.exec(cursor) ?? [];
  if (mark === undefined)
    throw Problem.invalidField('after', 'must be `now`, or the `next` of an earlier page');
  return { position: Number(position), version: Number(version), mark };
}
