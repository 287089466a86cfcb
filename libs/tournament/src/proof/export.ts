import { z } from 'zod';
import { check, type MatchExport } from '#match';
import { type LoggedTournamentEvent, TOURNAMENT_FORMAT_VERSION } from '../events.js';
import { tournamentFrom } from '../evolve.js';
import { type Standing, standingsOf } from '../standings.js';
import { pairingsOf, type Tournament } from '../tournament.js';
import { viewEvent } from '../view.js';

export const TOURNAMENT_EXPORT_FORMAT = 'gemfall-tournament';

/** A tournament that is over, with all that is needed to work its standings out again. */
export interface TournamentExport {
  readonly format: typeof TOURNAMENT_EXPORT_FORMAT;
  readonly formatVersion: number;
  readonly tournamentId: string;
  readonly standings: readonly Standing[];
  readonly events: readonly LoggedTournamentEvent[];
  readonly matches: readonly MatchExport[];
}

/** The matches whose exports belong in a tournament's: those that were started and recorded. */
export function exportedMatchIds(tournament: Tournament): string[] {
  return pairingsOf(tournament)
    .flatMap(({ matches }) => matches)
    .filter(({ outcome }) => outcome !== null && outcome.type !== 'not-started')
    .map(({ matchId }) => matchId);
}

/** Takes the log as it is stored, and leaves the entrants' decks out. */
export function tournamentExportOf(
  log: readonly LoggedTournamentEvent[],
  matches: readonly MatchExport[],
): TournamentExport {
  const tournament = tournamentFrom(log);
  return {
    format: TOURNAMENT_EXPORT_FORMAT,
    formatVersion: tournament.plan.formatVersion,
    tournamentId: tournament.plan.id,
    standings: standingsOf(tournament),
    events: log.map((event) => viewEvent(event, null)),
    matches,
  };
}

const nameSchema = z.object({ format: z.literal(TOURNAMENT_EXPORT_FORMAT) });
const headSchema = nameSchema.extend({ formatVersion: z.int().min(1) });
const exportSchema = headSchema.extend({
  tournamentId: z.string(),
  standings: z.array(z.unknown()),
  events: z.array(z.unknown()),
  matches: z.array(z.unknown()),
});
/** An export whose parts are yet to be checked. */
export type UncheckedExport = z.infer<typeof exportSchema>;

/** True of JSON that says it is a tournament's export, however wrong the rest of it is. */
export function isTournamentExport(json: unknown): boolean {
  return nameSchema.safeParse(json).success;
}

/** The export, or the reason why some JSON is none. */
export function readTournamentExport(json: unknown): UncheckedExport | string {
  const head = headSchema.safeParse(json);
  if (!head.success)
    return `It is not a tournament export, which has "format": "${TOURNAMENT_EXPORT_FORMAT}" and a "formatVersion".`;
  if (head.data.formatVersion > TOURNAMENT_FORMAT_VERSION)
    return `It is in format ${head.data.formatVersion}, which needs a later release of Gemfall.`;
  const checked = check(exportSchema, json);
  if ('value' in checked) return checked.value;
  const faults = checked.faults.map(({ path, detail }) => `"${path.join('.')}" ${detail}`);
  return `It is not a whole export: ${faults.join('; ')}.`;
}
