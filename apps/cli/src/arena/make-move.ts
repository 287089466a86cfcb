import { inspect } from 'node:util';
import { check, type Game, type Seat } from '#match';
import type { ArenaLog } from './bout-log.js';
import type { Failure } from './bout.js';

/** Makes a move, or says why it is illegal. */
export function makeMove(game: Game, log: ArenaLog, seat: Seat, json: unknown): Failure | null {
  const illegal = (reason: string): Failure => ({ kind: 'illegal', reason, stack: null });
  if (json === undefined) return illegal('returned undefined, which is no move');
  const checked = check(game.schemas.move, json);
  if ('faults' in checked) {
    const shown = inspect(json, { breakLength: Infinity }).slice(0, 100);
    const faults = checked.faults.map(({ path, detail }) => `${path.join('.') || 'it'} ${detail}`);
    return illegal(`returned ${shown}, which is no move: ${faults.join('; ').slice(0, 200)}`);
  }
  if (!isJson(checked.value)) return illegal('returned a move that is not plain JSON');
  const refusal = log.act({ type: 'move', seat, move: checked.value }, Date.now());
  if (!refusal) return null;
  const shown = JSON.stringify(checked.value).slice(0, 100);
  return illegal(`made an illegal move: ${refusal.code}, for ${shown}`);
}

/** A move of one's own game may have any fields, and a bot may put a BigInt or a cycle there. */
export function isJson(move: object): boolean {
  try {
    JSON.stringify(move);
    return true;
  } catch {
    return false;
  }
}
