import type { AnyMatch } from 'gemfall/client';

/** By its status, since a game's view may be any JSON, null too. */
export function hasStarted({ status }: AnyMatch): boolean {
  return status === 'playing' || status === 'finished';
}
