import { z } from 'zod';
import { check } from '../check.js';
import type { LoggedEvent } from '../events.js';
import { LATEST_FORMAT } from '../formats.js';
import type { Match } from '../match.js';

export const EXPORT_FORMAT = 'gemfall-match';

/** A match that is over, with all that is needed to replay and prove it. */
export interface MatchExport<Event = LoggedEvent> {
  readonly format: typeof EXPORT_FORMAT;
  readonly formatVersion: number;
  readonly matchId: string;
  readonly seed: string;
  readonly events: readonly Event[];
}

export function exportOf({ id, setup }: Match, events: readonly LoggedEvent[]): MatchExport {
  const { formatVersion, seed } = setup;
  return { format: EXPORT_FORMAT, formatVersion, matchId: id, seed, events };
}

const headSchema = z.object({ format: z.literal(EXPORT_FORMAT), formatVersion: z.int().min(1) });
const exportSchema = headSchema.extend({
  matchId: z.string(),
  seed: z.string(),
  events: z.array(z.unknown()),
});

/** An export whose events are yet to be checked, or the reason why some JSON is none. */
export function readExport(json: unknown): MatchExport<unknown> | string {
  const head = headSchema.safeParse(json);
  if (!head.success)
    return `It is not a match export, which has "format": "${EXPORT_FORMAT}" and a "formatVersion".`;
  if (head.data.formatVersion > LATEST_FORMAT) {
    return `It is in format ${head.data.formatVersion}, which needs a later release of Gemfall.`;
  }
  const checked = check(exportSchema, json);
  if ('value' in checked) return checked.value;
  const faults = checked.faults.map(({ path, detail }) => `"${path.join('.')}" ${detail}`);
  return `It is not a whole export: ${faults.join('; ')}.`;
}
