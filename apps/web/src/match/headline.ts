import type { AnyMatch } from 'gemfall/client';
import { matchResult, nameOf } from '#narration';

/** How a match that has started stands, in a few words. */
export function headlineOf(match: AnyMatch): string {
  if (match.result) return matchResult(match.result, match).replace(/\.$/, '');
  if (match.legalMoves.length > 0) return 'Your turn';
  return `${nameOf(match, 0)} against ${nameOf(match, 1)}`;
}
